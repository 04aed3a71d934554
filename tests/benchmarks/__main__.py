"""`python3 run.py bench [--json] [NAME...]`: each job beside its floor. docs/benchmark.md has the method."""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import clicking, geometry, inputs, limits, memory, phoning, rules, showing, starting

JOBS = {
    "click": clicking.click,
    "click-large": clicking.click_large,
    "click-local": clicking.click_local,
    "click-local-large": clicking.click_local_large,
    "click-phones": phoning.click_phones,
    "route-large": geometry.route_large,
    "cone-large": geometry.cone_large,
    "frame": showing.frame,
    "sight": rules.sight,
    "open": rules.opening,
    "start": starting.start,
    "start-bare": starting.start_bare,
    "odds": rules.odds,
    "cores": rules.cores,
    "memory": memory.memory,
    "limits": limits.limits,
    "games-a-minute": rules.games_a_minute,
    "inputs": inputs.inputs,
}
TARGETS = {
    "click": 3,
    "click-large": 3,
    "click-local": 5,
    "click-local-large": 8,
    "click-phones": 1.25,
    "route-large": 3,
    "cone-large": 3,
    "frame": 2,
    "sight": 2,
    "open": 1.5,
    "start": 1.5,
    "start-bare": 2.5,
    "odds": 0.2,
    "cores": 0.7,
    "memory": 2,
}


def in_words(name, found):
    if name == "games-a-minute":
        return "\n".join(["games a minute", *(f"  {scenario:<34}{rate:8.0f}" for scenario, rate in found.items())])
    if name == "limits":
        line = "  {:<12} a new game {new_s:5.1f} s, Start {start_s:5.1f} s, {peak_mb:5} MB"
        return "\n".join([name, *(line.format(game, **figures) for game, figures in found.items())])
    if name == "inputs":
        lines = (f"  {turn:<20}{count:>3}, at most {inputs.turn(turn).LIMIT}" for turn, count in found.items())
        return "\n".join([name, *lines])
    unit = "mb" if name == "memory" else "ms"
    figures = "".join(f"{found[f'{whose}_{unit}']:10.2f} {unit.replace('mb', 'MB')}" for whose in ("ours", "floor"))
    line = f"{name:<18}{figures}{found['ratio']:8.2f}{TARGETS[name]:8g}{'  over' * (found['ratio'] > TARGETS[name])}"
    if name == "memory":
        line += f"\n  {found['acts']:,} acts and undos add {found['growth_mb']} MB, and store {found['stored_mb']} MB"
    return line


def main():
    parser = argparse.ArgumentParser(prog="run.py bench", description="Times each job beside its floor.")
    parser.add_argument("names", metavar="NAME", nargs="*", help=f"any of: {', '.join(JOBS)}")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_intermixed_args()
    if unknown := [name for name in args.names if name not in JOBS]:
        parser.error(f"there is no job {unknown[0]!r}: the jobs are {', '.join(JOBS)}")
    if os.environ.setdefault("QT_QPA_PLATFORM", "offscreen") == "offscreen":
        os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")  # It complains of each window's size hints.
    report, results = sys.stderr if args.json else sys.stdout, {}
    print(f"{'':<18}{'ours':>10}{'floor':>13}{'ratio':>11}{'target':>8}", file=report)
    # Not the system's temporary folder, which may be in memory: a commit must reach a real disk.
    (scratch := Path(__file__).parents[2] / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch, prefix="bench-") as folder:
        os.environ["UMPIRE_HOME"] = folder
        for name in dict.fromkeys(args.names or JOBS):
            results[name] = JOBS[name](Path(folder))
            print(in_words(name, results[name]), file=report, flush=True)
    if args.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
