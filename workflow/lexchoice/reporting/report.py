"""A run's report: one page that opens offline, and its tables and figures as files."""

import base64
import json
from pathlib import Path

from lexchoice.reporting import analysis, data_tables, paper_tables
from lexchoice.reporting.costs import costs_table
from lexchoice.reporting.figures import draw_snapshots
from lexchoice.reporting.page import write_page
from lexchoice.reporting.pool_tables import pool_tables
from lexchoice.reporting.scores import read_results
from lexchoice.reporting.translation_results import Results
from lexchoice.reporting.translation_tables import translation_tables
from lexchoice.storage import read_json


def write_report(
    *,
    details: list[Path],
    surveys: list[Path],
    translations: list[Path],
    record: Path,
    page: Path,
    tables: Path,
    figures: Path,
    earlier: dict[str, str],
    earlier_surveys: dict[str, str],
    earlier_translations: dict[str, str],
) -> None:
    """Stage: the `earlier` settings name the files that this run leaves as they are."""
    results, run = read_results([*details, *map(Path, earlier)]), read_json(record)
    data = [read_json(path) for path in sorted([*surveys, *map(Path, earlier_surveys)])]
    data_sets = [
        *map(data_tables.classes_table, data),
        data_tables.faults_table(data),
        data_tables.overlap_table(data),
    ]
    main = {
        "scores": paper_tables.scores_table(results),
        "networks": paper_tables.networks_table(results, run["config"]["pronouns"]["networks"]),
        "weights": paper_tables.weights_table(results),
        "intervals": analysis.intervals_table(results),
        "significance": analysis.significance_table(results),
        "costs": costs_table(page.parents[1]),
    }
    by_class = {
        names: [analysis.classes_table(*names, systems), *map(analysis.confusion_table, systems)]
        for names, systems in analysis.by_set(results).items()
    }
    pools = pool_tables(results)
    translated = Results([*translations, *map(Path, earlier_translations)])
    of_translation = translation_tables(
        translated, run["config"].get("translation", {}).get("published")
    )
    tables.mkdir()
    figures.mkdir()
    for group in (
        main.values(),
        pools,
        of_translation,
        data_sets,
        *by_class.values(),
        [analysis.errors_table(results)],
    ):
        for table in group:
            table.save(tables)
    drawn = {
        result.pair: draw_snapshots(result, figures) for result in paper_tables.ensembles(results)
    }
    firsts = [x.runs[0] for x in results] + [x.runs[0] for x in translated.all]
    write_page(
        page,
        "report.html",
        description=run["config"]["description"],
        synthetic=any(first["synthetic"] for first in firsts),
        pronouns=bool(data or results),
        translation=of_translation,
        tables=main,
        figures={
            pair: base64.b64encode(path.read_bytes()).decode() for pair, path in drawn.items()
        },
        pools=pools,
        by_class=by_class,
        data=data_sets,
        errors=analysis.errors(results),
        record=json.dumps(run, indent=1, ensure_ascii=False),
    )
