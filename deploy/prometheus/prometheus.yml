global:
  scrape_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: formicary
    authorization:
      credentials_file: metrics.token  # a copy of the one in the server's data folder
    static_configs:
      - targets: ["127.0.0.1:2687"]
