"""What the compilers for NVIDIA's and AMD's GPUs make of the kernels; it needs no GPU.

Reads the program from standard input, prints a row for each kernel, and fails if any is over its
budget. scripts/check-registers installs the compilers and calls this.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

MOST_REGISTERS = 128
MOST_STACK_BYTES = 128
# These run for every ant, so a multiprocessor must hold enough of them to hide its waits.
MOST_ANT_REGISTERS = 96
ANT_KERNELS = {"count_ants", "sample_crowds", "place_ants", "move_ants", "think_forager",
               "lay_trails", "live", "note_smells", "note_sight"}

CLANG = ["clang-19", "-x", "cl", "-cl-std=CL1.2", "-DFOR_A_GPU", "-O3", "-w", "-S", "-o", "-"]


@dataclass
class Use:
    registers: int
    stack_bytes: int
    spills: int


def output_of(command: list[str], text: str) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done


def number_before(words: str, text: str) -> int:
    return int(re.findall(rf"(\d+) {words}", text)[0])


def on_nvidia(source: str, ptxas: str) -> dict[str, Use]:
    ptx = output_of([*CLANG, "--target=nvptx64-nvidia-nvcl", "-march=sm_86", "-Xclang",
                     "-mlink-builtin-bitcode", "-Xclang", "/usr/lib/clc/nvptx64--nvidiacl.bc", "-"],
                    source).stdout
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels.ptx").write_text(ptx)
        log = output_of([ptxas, "--verbose", "--gpu-name=sm_86", f"{folder}/kernels.ptx",
                         "--output-file", f"{folder}/kernels.cubin"], "").stderr
    return {part.split("'")[0]: Use(number_before("registers", part),
                                    number_before("bytes stack frame", part),
                                    number_before("bytes spill stores", part))
            for part in log.split("Compiling entry function '")[1:]}


def on_amd(source: str, libraries: str) -> dict[str, Use]:
    assembly = output_of([*CLANG, "--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100",
                          f"--rocm-device-lib-path={libraries}", "-"], source).stdout
    uses = {}
    for part in assembly.split("amdhsa.kernels:")[1].split("amdhsa.target")[0].split("\n  - ")[1:]:
        fields = dict(re.findall(r"^(?:    )?\.(\w+): +(\S+)$", part, re.MULTILINE))
        uses[fields["name"]] = Use(
            int(fields["vgpr_count"]), int(fields["private_segment_fixed_size"]),
            int(fields["vgpr_spill_count"]) + int(fields["sgpr_spill_count"]))
    return uses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ptxas", help="NVIDIA's assembler")
    parser.add_argument("libraries", help="the folder of ROCm's device libraries")
    arguments = parser.parse_args()
    source = sys.stdin.read()
    with ThreadPoolExecutor() as pool:
        compiling = pool.submit(on_amd, source, arguments.libraries)
        nvidia, amd = on_nvidia(source, arguments.ptxas), compiling.result()

    faults = [f"there is no kernel {name}" for name in ANT_KERNELS - nvidia.keys()]
    print(f"{'':20}{'NVIDIA sm_86':>24}{'AMD gfx1100':>24}")
    print(f"{'kernel':20}" + "  registers stack spills" * 2)
    for name, use in sorted(nvidia.items(), key=lambda row: -row[1].registers):
        print(f"{name:20}" + "".join(f"{each.registers:11}{each.stack_bytes:6}{each.spills:7}"
                                     for each in (use, amd[name])))
        most = MOST_ANT_REGISTERS if name in ANT_KERNELS else MOST_REGISTERS
        if use.registers > most:
            faults.append(f"{name} takes over {most} of NVIDIA's registers")
        if use.stack_bytes > MOST_STACK_BYTES:
            faults.append(f"{name} takes over {MOST_STACK_BYTES} bytes of NVIDIA's stack")
        if use.spills + amd[name].spills > 0:
            faults.append(f"{name} spills registers")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
