# docker compose -f compose.yaml -f compose.nvidia.yaml up -d
# The host needs NVIDIA's driver and container toolkit.
services:
  formicary:
    image: formicary:gpu
    build:
      target: gpu
    environment:
      FORMICARY_DEVICE: gpu  # so that a GPU that has gone is an error, and not a slow world
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: 1, capabilities: [gpu, compute, utility]}
