"""A one-node Slurm cluster on 127.0.0.1, from Debian's slurmctld, slurmd, slurm-client and munge.

    python -m tests.cluster.slurm COMMAND...

runs COMMAND with the cluster up. Its state, key and ports are its own, and it needs no root.
"""

import contextlib
import getpass
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATH = f"{os.environ['PATH']}:/usr/sbin"
CONFIG = """\
ClusterName=lexchoice
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge.socket
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
StateSaveLocation={folder}
SlurmdSpoolDir={folder}
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
MinJobAge=3600
NodeName=node NodeHostname={host} NodeAddr=127.0.0.1 CPUs=4 RealMemory=32000
PartitionName=main Nodes=node Default=YES
PartitionName=my-partition Nodes=node
PartitionName=my-gpu-partition Nodes=node
"""


def installed():
    return all(
        shutil.which(name, path=PATH) for name in ("munged", "slurmctld", "slurmd", "sbatch")
    )


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _clients(folder):
    """Snakemake's plugin clears all SLURM_ variables, so each command must bring our config."""
    (folder / "bin").mkdir()
    for name in (
        "sacct",
        "sacctmgr",
        "sbatch",
        "scancel",
        "scontrol",
        "sinfo",
        "squeue",
        "srun",
        "sshare",
    ):
        real = shutil.which(name, path=PATH)
        (folder / "bin" / name).write_text(
            f'#!/bin/sh\nSLURM_CONF={folder}/slurm.conf exec {real} "$@"\n'
        )
        (folder / "bin" / name).chmod(0o755)
    return folder / "bin"


def _wait_for(ready, folder):
    for _ in range(300):
        if ready():
            return
        time.sleep(0.1)
    raise TimeoutError(f"Slurm did not start:\n{(folder / 'log').read_text()}")


@contextlib.contextmanager
def cluster():
    """Gives the environment in which Slurm's commands reach the cluster."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="slurm-")))
        names = {"host": socket.gethostname().partition(".")[0], "user": getpass.getuser()}
        ports = _free_port(), _free_port()
        (folder / "slurm.conf").write_text(CONFIG.format(folder=folder, ports=ports, **names))
        (folder / "key").write_bytes(os.urandom(128))
        env = os.environ | {
            "PATH": f"{_clients(folder)}:{PATH}",
            "SLURM_CONF": f"{folder}/slurm.conf",
        }
        log = stack.enter_context((folder / "log").open("w"))

        def start(*command):
            daemon = stack.enter_context(subprocess.Popen(command, env=env, stdout=log, stderr=log))
            stack.callback(daemon.terminate)

        files = [f"--{name}-file={folder}/{name}" for name in ("key", "pid", "seed")]
        start("munged", "--foreground", "--force", f"--socket={folder}/munge.socket", *files)
        _wait_for((folder / "munge.socket").exists, folder)
        start("slurmctld", "-D")
        start("slurmd", "-D", "-N", "node")
        state = ["sinfo", "--noheader", "--format=%t"]
        _wait_for(
            lambda: subprocess.run(state, env=env, capture_output=True).stdout == b"idle\n", folder
        )
        stack.callback(subprocess.run, ["scancel", "--me"], env=env)
        yield env


if __name__ == "__main__":
    with cluster() as environment:
        status = subprocess.run(sys.argv[1:], env=environment).returncode
    sys.exit(status)
