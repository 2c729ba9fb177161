use rule job as tabulate_scores with:
    """Collect the scores of `pronouns` or of `translation` in one table."""
    input:
        files=lambda job: list(view(job).reported(job.task).values()),
    output:
        scores=report("work/tabulate_scores/{task}.{digest}/scores.tsv", category="Results"),
    localrule: True
    params:
        stage=Stage(
            "reporting.scores:tabulate_scores",
            names=lambda job: list(view(job).reported(job.task)),
            task=lambda job: job.task,
        ),


use rule job as record_run with:
    """Note the config, the checksums of its files, and what made each result."""
    input:
        results=lambda job: [x for own in this_run.variants for x in view(own).under("*")],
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
            config=lambda job: plan_of(job).public_config(),
            inputs=lambda job: {
                path: x for plan in this_run.plans.values() for path, x in plan.checksums().items()
            },
            synthetic=lambda job: any(x.has_synthetic_text for x in this_run.plans.values()),
            left_out=lambda job: view(job).left_out,
        ),


use rule job as write_report with:
    """One page with the papers' tables and figure, and each of them as a file."""
    input:
        record=lambda job: made.record_run(job).record,
        files=lambda job: [x for own in this_run.variants for x in view(own).reported().values()],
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
            names=lambda job: [
                folder_of(own.variant) + x
                for own in this_run.variants
                for x in view(own).reported()
            ],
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
        result=rf"report\.html|{VARIANT_FOLDER}(pronouns|translation|review)/(?!([^/]+/)?models/).+",
    params:
        stage=Stage("runner.results:publish", names=lambda job: [job.result], whole=False),


use rule publish_file as publish_folder with:
    output:
        result=update(directory("results/{result}")),
    wildcard_constraints:
        result=f"report-(tables|figures)|{VARIANT_FOLDER}(pronouns/[^/]+|translation)/models/[^/]+",


rule prepare:
    """Only the task files of the plain corpora."""
    input:
        lambda job: [f"results/{name}" for name in all_task_files()],
