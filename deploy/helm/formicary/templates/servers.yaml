{{- $taken := dict }}
{{- range $server := .Values.servers }}
{{- $both := list $ $server }}
{{- $name := include "formicary.name" $both }}
{{- $claims := list (printf "server %s" $server.name) }}
{{- range $server.worlds }}
{{- $claims = append $claims (printf "world %s" (first (splitList "=" .))) }}
{{- end }}
{{- range $claims }}
{{- if hasKey $taken . }}{{ fail (printf "%s is listed twice in `servers`" .) }}{{ end }}
{{- $_ := set $taken . true }}
{{- end }}
{{- $storage := mergeOverwrite (deepCopy $.Values.storage) ($server.storage | default dict) }}
{{- $resources := mergeOverwrite (deepCopy $.Values.resources) ($server.resources | default dict) }}
{{- with $server.gpu }}{{ $_ := mergeOverwrite $resources (dict "limits" (dict . 1)) }}{{ end }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  labels: {{- include "formicary.labels" $both | nindent 4 }}
data:
  {{- $files := merge (dict "serve.toml" (include "formicary.settings" $both)) $.Values.scenarios }}
  {{- toYaml $files | nindent 2 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "formicary.labels" $both | nindent 4 }}
spec:
  selector: {{- include "formicary.labels" $both | nindent 4 }}
  ports:
    - {name: http, port: 2687, targetPort: http}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "formicary.labels" $both | nindent 4 }}
spec:
  replicas: 1  # a world has one owner
  serviceName: {{ $name }}
  podManagementPolicy: Parallel  # so that a pod with a bad setting does not hold up its correction
  selector:
    matchLabels: {{- include "formicary.labels" $both | nindent 6 }}
  template:
    metadata:
      labels: {{- include "formicary.labels" $both | nindent 8 }}
      annotations:
        checksum/settings: {{ include "formicary.settings" $both | sha256sum | quote }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 90
      securityContext:
        runAsNonRoot: true
        runAsUser: 2687
        runAsGroup: 2687
        fsGroup: 2687
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      {{- with $.Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      {{- with pick $server "runtimeClassName" "nodeSelector" "tolerations" }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
      containers:
        - name: formicary
          image: "{{ $.Values.image.repository }}:{{ $.Values.image.tag | default $.Chart.AppVersion }}"
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          args: [serve, --config, /etc/formicary/serve.toml]
          ports:
            - {name: http, containerPort: 2687}
          resources: {{- toYaml $resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # /livez answers while kernels compile and worlds recover, and whatever the disk does.
          startupProbe:
            httpGet: {path: /livez, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /livez, port: http}
            periodSeconds: 20
            timeoutSeconds: 10
          # Not /healthz: one world's trouble must not cut off the others, or its viewers' notice.
          readinessProbe:
            httpGet: {path: /api/worlds, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            - {name: settings, mountPath: /etc/formicary, readOnly: true}
            {{- if $.Values.tokensSecret }}
            - {name: tokens, mountPath: /etc/formicary-tokens, readOnly: true}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: settings
          configMap: {name: {{ $name }}}
        {{- with $.Values.tokensSecret }}
        - name: tokens
          secret: {secretName: {{ quote . }}, defaultMode: 288}
        {{- end }}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $storage.className }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: {storage: {{ quote $storage.size }}}
{{- end }}
