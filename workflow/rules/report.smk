RUN = describe_run(plan)


rule record_run:
    """Note the resolved config, the inputs' checksums, the versions and the seeds."""
    output:
        latest=report(layout.RECORD, category="Provenance"),
        kept=layout.KEPT_RECORD.format(digest=digest(RUN)),
    log:
        "logs/record_run/all.log",
    benchmark:
        "benchmarks/record_run/all.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(300),
        runtime=scaled(5),
    params:
        stage=stage("provenance:record_run", description=RUN),
        launch=launch,
    shell:
        JOB


rule write_report:
    """One page with the papers' tables and figure, and each of them as a file."""
    input:
        details=after_check(plan.details()),
        surveys=after_check(plan.surveys()),
        record=rules.record_run.output.latest,
        translations=after_check(plan.translation.results()),
        after_products=after_check(plan.products()),
    output:
        page=report(layout.REPORT, category="Results"),
        tables=report(directory(layout.REPORT_TABLES), patterns=["{name}.tsv"], category="Tables"),
        figures=report(
            directory(layout.REPORT_FIGURES), patterns=["{name}.svg"], category="Figures"
        ),
    log:
        "logs/write_report/all.log",
    benchmark:
        "benchmarks/write_report/all.tsv"
    localrule: True
    conda:
        ENV
    resources:
        mem_mb=scaled(1000, per_mb=20),
        runtime=scaled(10),
    params:
        stage=stage(
            "reporting.report:write_report",
            reads=[REPORT_PAGE, RESOURCES / "published"],
            earlier=plan.earlier_details,
            earlier_surveys=plan.earlier_surveys(),
            earlier_translations=plan.translation.earlier_results(),
        ),
        launch=launch,
    shell:
        JOB
