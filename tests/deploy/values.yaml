# Every option of the chart at once.
image: {repository: example/formicary, tag: next, pullSecrets: [pull]}
servers:
  - name: large
    worlds: [tiny=/etc/formicary/tiny.toml, Second_world=duel]
    gpu: nvidia.com/gpu
    runtimeClassName: nvidia
    nodeSelector: {pool: gpu}
    tolerations: [{key: nvidia.com/gpu, operator: Exists}]
    resources: {limits: {memory: 16Gi}}
    storage: {size: 100Gi, className: fast}
    settings: {max-connections: 2000, pause-when-empty: false, backup-to: backups}
  - name: small
    worlds: [main=meadow]
settings: {log-format: json, disk-budget: 2GiB}
scenarios:
  tiny.toml: |
    [world]
    width = 128
    height = 128
tokensSecret: tokens
ingress: {className: nginx, host: ants.example, tlsSecret: ants, annotations: {owner: ants}}
