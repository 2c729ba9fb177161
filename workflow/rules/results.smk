use rule job as tabulate_scores with:
    """Collect the scores of `pronouns` or of `translation` in one table."""
    input:
        details=lambda job: view().under(f"{job.task}*/details/*"),
        sets=lambda job: view().under(f"{job.task}/sets/*"),
    output:
        scores=report("work/tabulate_scores/{task}.{digest}/scores.tsv", category="Results"),
    localrule: True
    params:
        stage=Stage("reporting.scores:tabulate_scores", task=lambda job: job.task),


use rule job as record_run with:
    """Note the config, the checksums of its files, and what made each result."""
    input:
        results=lambda job: view().under("*"),
        after=checked,
    output:
        record=report("work/record_run/all.{digest}/run.json", category="Provenance"),
    localrule: True
    resources:
        mem_mb=scaled(500),
        runtime=scaled(5),
    params:
        stage=Stage(
            "reporting.record:record_run",
            config=lambda job: plan.public_config(),
            inputs=lambda job: plan.checksums(),
            synthetic=lambda job: plan.has_synthetic_text,
            left_out=lambda job: view().left_out,
        ),


use rule job as write_report with:
    """One page with the papers' tables and figure, and each of them as a file."""
    input:
        record=lambda job: made.record_run().record,
        details=lambda job: view().under("pronouns/*/details/*"),
        surveys=lambda job: view().under("pronouns/*/data.json"),
        translations=lambda job: view().under("translation/details/*"),
        sets=lambda job: view().under("translation/sets/*"),
        tuners=lambda job: view().under("translation/cross-validation/*"),
        tagger=lambda job: view().under("translation/tagger/*"),
    output:
        page=report("work/write_report/all.{digest}/report.html", category="Results"),
        tables=report(
            directory("work/write_report/all.{digest}/tables"),
            patterns=["{name}.tsv"],
            category="Tables",
        ),
        figures=report(
            directory("work/write_report/all.{digest}/figures"),
            patterns=["{name}.svg"],
            category="Figures",
        ),
    localrule: True
    resources:
        mem_mb=scaled(1000, per_mb=20),
        runtime=scaled(10),
    params:
        stage=Stage(
            "reporting.report:write_report",
            # Its words and drawings are in its code, and nothing is made from it.
            reads=[bundle.REPORT_PAGE, bundle.PUBLISHED, *bundle.REPORT_CODE],
        ),


# With `update`, Snakemake leaves what is there to the stage, which knows whose files they are.
use rule job as publish with:
    """Show all results under results/, and take away those that are no longer current."""
    input:
        artifacts=lambda job: this_run.to_publish(RUN_RECORD),
    output:
        result=update("results/run.json"),
    log:
        "logs/publish/run.json.log",
    localrule: True
    resources:
        mem_mb=scaled(300),
        runtime=scaled(30),
    params:
        stage=Stage("runner.results:publish", names=lambda job: list(this_run.results), whole=True),


use rule publish as publish_file with:
    """Show one result that is asked for by its path."""
    input:
        artifacts=lambda job: this_run.to_publish(job.result),
    output:
        result=update("results/{result}"),
    log:
        "logs/publish/{result}.log",
    wildcard_constraints:
        result=r"report\.html|(pronouns|translation|review)/(?!([^/]+/)?models/).+",
    params:
        stage=Stage("runner.results:publish", names=lambda job: [job.result], whole=False),


use rule publish_file as publish_folder with:
    output:
        result=update(directory("results/{result}")),
    wildcard_constraints:
        result="report-(tables|figures)|(pronouns/[^/]+|translation)/models/[^/]+",


rule prepare:
    """Only the task files of the plain corpora."""
    input:
        lambda job: [
            f"results/pronouns/{pair.name}/data/{name}.{ending}"
            for pair in plan.selected_pairs
            for name, corpus in pair.corpora.items()
            if corpus.is_plain
            for ending in ("data.gz", "doc-ids", "faults.json")
        ],
