{{- with .Values.ingress }}
{{- if .enabled }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $.Release.Name }}
  annotations: {{- toYaml .annotations | nindent 4 }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - {hosts: [{{ quote .host }}], secretName: {{ quote .tlsSecret }}}
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          {{- range $server := $.Values.servers }}
          {{- $both := list $ $server }}
          {{- $paths := list (include "formicary.prefix" $both | default "/") }}
          {{- range $server.worlds }}
          {{- $paths = append $paths (printf "/worlds/%s" (first (splitList "=" .))) }}
          {{- end }}
          {{- range $paths }}
          - path: {{ . }}
            pathType: Prefix
            backend:
              service: {name: {{ include "formicary.name" $both }}, port: {name: http}}
          {{- end }}
          {{- end }}
{{- end }}
{{- end }}
