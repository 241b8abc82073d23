# For an Intel or AMD GPU; docs/hosting.md has the driver for each:
# DRIVERS=intel-opencl-icd RENDER_GROUP=$(stat -c %g /dev/dri/renderD128) \
#   docker compose -f compose.yaml -f compose.dri.yaml up -d
services:
  formicary:
    image: formicary:gpu
    build:
      target: gpu
      args:
        DRIVERS: ${DRIVERS:?name the Debian package of the OpenCL driver}
    environment:
      FORMICARY_DEVICE: gpu
    devices:
      - /dev/dri:/dev/dri
      # - /dev/kfd:/dev/kfd  # for AMD's ROCm
    group_add:
      - ${RENDER_GROUP:?give the number of the group that owns /dev/dri/renderD128}
