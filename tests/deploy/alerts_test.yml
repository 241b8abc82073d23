rule_files: [../../deploy/prometheus/alerts.yml]
tests:
  - name: Only a world that is ticking can be late with a checkpoint, or slow
    interval: 30s
    input_series:
      - {series: 'formicary_checkpoint_age_seconds{world="busy"}', values: 0+30x60}
      - {series: 'formicary_tick_seconds_count{world="busy"}', values: 0+500x60}
      - {series: 'formicary_tick_seconds_sum{world="busy"}', values: 0+30x60}
      - {series: 'formicary_checkpoint_age_seconds{world="paused"}', values: 0+30x60}
      - {series: 'formicary_tick_seconds_count{world="paused"}', values: 7+0x60}
      - {series: 'formicary_tick_seconds_sum{world="paused"}', values: 1+0x60}
    alert_rule_test:
      - {eval_time: 10m, alertname: FormicaryCheckpointOld, exp_alerts: []}
      - eval_time: 25m
        alertname: FormicaryCheckpointOld
        exp_alerts:
          - exp_labels: {severity: warning, world: busy}
            exp_annotations: {summary: World busy has written no checkpoint for 20 minutes}
      - eval_time: 25m
        alertname: FormicaryWorldSlow
        exp_alerts:
          - exp_labels: {severity: warning, world: busy}
            exp_annotations: {summary: World busy cannot keep up with real time}
