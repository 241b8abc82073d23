{{/* Each takes a list of the chart's root and a server. */}}

{{- define "formicary.name" -}}
{{ (first .).Release.Name | trunc 30 | trimSuffix "-" }}-{{ (last .).name }}
{{- end }}

{{- define "formicary.labels" -}}
app.kubernetes.io/name: formicary
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ (last .).name | quote }}
{{- end }}

{{/* Viewers keep one token for each host and prefix, so each server needs a prefix of its own. */}}
{{- define "formicary.prefix" -}}
{{ if ne (first (first .).Values.servers).name (last .).name }}/servers/{{ (last .).name }}{{ end }}
{{- end }}

{{- define "formicary.exec" -}}
kubectl exec -n {{ (first .).Release.Namespace }} {{ include "formicary.name" . }}-0 --
{{- end }}

{{/* The server's settings file. */}}
{{- define "formicary.settings" -}}
{{- $root := first . }}
{{- $server := last . }}
{{- $settings := dict "world" $server.worlds "exec-prefix" (include "formicary.exec" .) }}
{{- with $root.Values.ingress }}
{{- if .enabled }}
{{- $url := printf "%s://%s%s" (ternary "ws" "wss" (empty .tlsSecret)) .host (include "formicary.prefix" $) }}
{{- $_ := set $settings "public-url" $url }}
{{- end }}
{{- end }}
{{- if $server.gpu }}{{ $_ := set $settings "device" "gpu" }}{{ end }}
{{- if $root.Values.tokensSecret }}
{{- $_ := set $settings "admin-token-file" "/etc/formicary-tokens/admin-token" }}
{{- $_ := set $settings "metrics-token-file" "/etc/formicary-tokens/metrics-token" }}
{{- end }}
{{- $settings = mergeOverwrite $settings (deepCopy $root.Values.settings) ($server.settings | default dict) }}
{{- /* The server would refuse to start, which is better said now. */}}
{{- $url := get $settings "public-url" }}
{{- $isLocal := regexMatch "^ws://([^./]+|[^/]+[.](localhost|local|localdomain|lan|internal|home[.]arpa)|[0-9.]+)(:[0-9]+)?(/|$)" $url }}
{{- if and (hasPrefix "ws://" $url) (not $isLocal) (not $settings.insecure) }}
{{- fail (printf "%s would send tokens unencrypted; set ingress.tlsSecret, or settings.insecure=true" $url) }}
{{- end }}
{{- toToml $settings }}
{{- end }}
