"""A run's report: one page that opens offline, and its tables and figures as files."""

import base64
import dataclasses
from pathlib import Path

import pandas as pd

from lexchoice.config.root import Config
from lexchoice.provenance import Omission
from lexchoice.reporting import analysis, paper_tables, uncertainty
from lexchoice.reporting.arms import arms_of
from lexchoice.reporting.blocks import blocks_of
from lexchoice.reporting.comparison import Comparison
from lexchoice.reporting.data_tables import data_tables, notices_table
from lexchoice.reporting.figures import draw_curve, draw_snapshots
from lexchoice.reporting.page import write_page
from lexchoice.reporting.pool_tables import pool_tables
from lexchoice.reporting.record import RunRecord, costs_table
from lexchoice.reporting.results import Results
from lexchoice.reporting.table import Table
from lexchoice.reporting.translation_tables import translation_tables


def write_report(
    *, record: Path, files: list[Path], page: Path, tables: Path, figures: Path, names: list[str]
) -> None:
    """Stage: `names` are those of the `files` under `results/`. The settings are the `record`'s."""
    run = RunRecord.load(record)
    arms = arms_of(run, dict(zip(names, files, strict=True)))
    results, comparison = arms[0].results, Comparison(arms if len(arms) > 1 else [])
    config, systems = Config.model_validate(run.config), analysis.first_seeds(results)
    main = {
        "scores": paper_tables.scores_table(results),
        "networks": paper_tables.networks_table(results, config.pronouns.networks),
        "weights": paper_tables.weights_table(results),
        "intervals": _of_first_seed(uncertainty.intervals_table(systems)),
        "significance": _of_first_seed(uncertainty.significance_table(systems)),
        "variants": comparison.table(),
        "notices": notices_table({arm.name: arm.results for arm in arms}),
        "costs": costs_table(run.jobs),
        "errors": analysis.errors_table(results),
    }
    left_out, pools = _left_out(run, results), pool_tables(results)
    data, by_class = data_tables(results.surveys), analysis.class_tables(systems)
    publication = config.translation.published if config.translation else None
    of_translation = translation_tables(results, publication)
    tables.mkdir()
    for group in (main.values(), [left_out], pools, of_translation, data, *by_class.values()):
        for table in group:
            table.save(tables)
    figures.mkdir()
    drawn = {}
    for ensemble in paper_tables.ensembles(results):
        drawn[ensemble.first.pair] = _embedded(draw_snapshots(ensemble.first, figures))
    curves = {x.name: _embedded(draw_curve(x, figures)) for x in comparison.curves()}
    write_page(
        page,
        "report.html",
        description=config.description,
        synthetic=run.synthetic,
        left_out=left_out,
        pronouns=bool(results.surveys),
        translation=of_translation,
        tables=main,
        figures=drawn,
        comparisons=list(blocks_of(main["variants"].frame)),
        curves=curves,
        pools=pools,
        by_class=by_class,
        data=data,
        errors=analysis.errors(results),
        record=run.model_dump_json(indent=1, exclude={"jobs"}),
    )


def _embedded(svg: Path) -> str:
    return base64.b64encode(svg.read_bytes()).decode()


def _of_first_seed(table: Table) -> Table:
    return dataclasses.replace(table, note=f"Of the first seed. {table.note}")


def _left_out(run: RunRecord, results: Results) -> Table:
    rows = [Omission(**omission) for omission in run.left_out]
    rows += [Omission(x.pair, x.system, x.split, "the set has no labels") for x in results.blind]
    frame = pd.DataFrame(rows, columns=list(Omission._fields)).drop_duplicates()
    return Table("left-out", "Left out of these tables", frame.rename(columns=str.capitalize))
