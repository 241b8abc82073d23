# The server, with the browser viewer. It uses an NVIDIA GPU if it is given one, and otherwise the CPU.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/packages.sh scripts/package scripts/build-web scripts/
RUN scripts/package --prepare server
COPY . .
RUN scripts/package server

FROM ${BASE}
# Packages of further OpenCL drivers, such as intel-opencl-icd.
ARG DRIVERS=""
COPY --from=build /source/build-packages/*.deb /tmp/
# NVIDIA's toolkit mounts its driver without the file that tells OpenCL of it.
RUN apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
       /tmp/*.deb pocl-opencl-icd ${DRIVERS} \
    && apt-get clean && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
    && echo libnvidia-opencl.so.1 >/etc/OpenCL/vendors/nvidia.icd \
    && mkdir -m 1777 /data

ENV FORMICARY_DATA=/data \
    FORMICARY_LISTEN=0.0.0.0:2687 \
    NVIDIA_DRIVER_CAPABILITIES=compute,utility
USER 2687:2687
WORKDIR /data
VOLUME /data
EXPOSE 2687
# A first start compiles the kernels, and one after a crash runs the journal again.
HEALTHCHECK --start-period=10m --interval=30s --timeout=15s CMD ["formicary", "health"]
ENTRYPOINT ["formicary"]
CMD ["serve"]
