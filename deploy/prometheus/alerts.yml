groups:
  - name: formicary
    rules:
      - alert: FormicaryDown
        expr: up{job="formicary"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer, or refuses the token"

      - alert: FormicaryWorldUnhealthy
        expr: formicary_world_healthy == 0
        for: 10m  # longer than most recoveries
        labels: {severity: critical}
        annotations:
          summary: "World {{ $labels.world }} is not ticking and saving; /healthz says why"

      - alert: FormicaryCheckpointOld
        # A world that is not ticking has nothing new to save. Allow for --checkpoint-every.
        expr: formicary_checkpoint_age_seconds > 900 and rate(formicary_tick_seconds_count[2m]) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "World {{ $labels.world }} has written no checkpoint for 20 minutes"

      - alert: FormicaryWorldSlow
        expr: rate(formicary_tick_seconds_sum[5m]) / rate(formicary_tick_seconds_count[5m]) > 1 / 30
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "World {{ $labels.world }} cannot keep up with real time"

      - alert: FormicaryDiskLow
        expr: formicary_disk_free_bytes < 2 * 2^30
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has under 2 GiB left; worlds pause when it is full"

      - alert: FormicaryBackupFailing
        expr: formicary_backup_healthy == 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "The backup of {{ $labels.instance }} has failed; its log says why"

      - alert: FormicaryFull
        expr: increase(formicary_farewells_total{cause="full"}[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is turning people away; see --max-connections"
