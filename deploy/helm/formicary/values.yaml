# Build the Dockerfile, and push the image to where the cluster can pull it.
image:
  repository: formicary
  tag: ""  # the chart's appVersion by default
  pullPolicy: IfNotPresent
  pullSecrets: []

# Each server is a StatefulSet of one pod, with a volume and accounts of its own. A world stays in
# its server's volume, so to move one, export and import it. Add servers at the end: the first has
# the Ingress's root, and the links of the others start with /servers/NAME.
#
# A server may also have its own `settings`, `storage`, `resources`, `nodeSelector` and
# `tolerations`, and for a GPU a `runtimeClassName` and `gpu: nvidia.com/gpu`, or whichever
# resource the cluster's device plugin offers.
servers:
  - name: sandbox
    worlds: [main=meadow]
  - name: games
    worlds: [frontier=frontier, arena=arena]

# Options of `formicary serve`, for every server.
settings:
  log-format: json

# Scenario files by name. A world names one as /etc/formicary/NAME.toml.
scenarios: {}

# A Secret with the keys admin-token and metrics-token, for every server. Without one, each server
# makes its own in its volume.
tokensSecret: ""

storage:
  size: 10Gi
  className: ""  # it must be block storage, as SQLite is not safe on a network file system

resources:
  requests: {cpu: "1", memory: 1Gi}
  limits: {memory: 4Gi}

ingress:
  enabled: true
  className: ""
  host: formicary.localhost
  tlsSecret: ""  # a public host needs one, or else `insecure: true` in `settings`
  annotations: {}
