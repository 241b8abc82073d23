# docker compose up -d && docker compose logs -f
# Set PUBLIC_URL, here or in a .env file, to the address that friends will use, as HOST:PORT.
# A public one gets a certificate of the server's own. With a domain, add compose.tls.yaml instead.
name: formicary

services:
  formicary:
    image: formicary
    build: ..
    pull_policy: build
    restart: unless-stopped
    ports:
      - "${PUBLISH:-2687}:2687"
    environment:
      FORMICARY_WORLD: main=meadow,frontier=frontier,arena=arena
      FORMICARY_PUBLIC_URL: ${PUBLIC_URL:-localhost:2687}
      FORMICARY_INSECURE: ${INSECURE:-}  # true allows plain ws:// across the internet
      FORMICARY_STRANGERS: sandbox  # they may watch `main`, and change nothing
      FORMICARY_NAME: ${SERVER_NAME:-Formicary}
      FORMICARY_WEBHOOK: ${WEBHOOK:-}  # a Discord or Slack URL, for results and trouble
      FORMICARY_BACKUP_TO: /data/backups
      FORMICARY_EXEC_PREFIX: docker compose exec formicary
    volumes:
      - data:/data
    read_only: true
    tmpfs: ["/tmp:exec"]  # the kernels are compiled there if the disk is full
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 1m  # a very large world can take longer than the usual 10 s to save
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "3"}

volumes:
  data:
