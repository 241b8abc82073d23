# A sweep in eight shards, whose tables go to a volume that every node can write. A pod that is
# evicted resumes its shard. Afterwards: formicary merge /results/shard-*.csv --out sweep.csv
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: formicary-sweep
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: formicary-sweep
spec:
  completionMode: Indexed
  completions: 8  # as in --shard
  parallelism: 8
  backoffLimit: 16
  podFailurePolicy:
    rules:
      - action: FailJob  # at bad input, which trying again will not mend
        onExitCodes: {operator: In, values: [2]}
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 2687
        fsGroup: 2687
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: sweep
          image: formicary:0.1.0
          args:
            - sweep
            - wall
            - --vary=species.ant.wander=5:40:5
            - --replicates=40
            - --statistic=seconds
            - --jobs=2
            - --shard=$(SHARD)/8
            - --out=/results/shard-$(SHARD).csv
          env:
            - name: SHARD
              valueFrom:
                fieldRef: {fieldPath: "metadata.annotations['batch.kubernetes.io/job-completion-index']"}
          resources:
            requests: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: results, mountPath: /results}
            - {name: kernels, mountPath: /data}
      volumes:
        - name: results
          persistentVolumeClaim: {claimName: formicary-sweep}
        - {name: kernels, emptyDir: {}}
