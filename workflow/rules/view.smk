# Which artifact each path under results/ shows.


def task_files(job):
    results = {}
    for name, corpus in pair_of(job).corpora.items():
        stem = f"pronouns/{job.pair}/data/{name}"
        if corpus.is_rewritten:
            written = task_file(within(job, corpus=name))
            results |= {f"{stem}.data.gz": written["file"], f"{stem}.doc-ids": written["doc_ids"]}
        if corpus.is_plain:
            results[f"{stem}.faults.json"] = made.extract_examples(job, corpus=name).faults
    return results


def pronoun_scores(job, kind):
    results = {}
    for system in pair_of(job).seeds_of(kind):
        own = within(job, system=system.name)
        folder, name = f"pronouns/{job.pair}", f"{system.name}.{job.split}"
        results[f"{folder}/predictions/{name}.txt"] = predicted(own).predictions
        results[f"{folder}/posteriors/{name}.tsv"] = predicted(own).table
        results[f"{folder}/details/{name}.json"] = made.evaluate_system(own).details
    return results


def show_pair(view, job):
    pair = pair_of(job)
    folder, selected = f"pronouns/{pair.name}", bool(pair.selected)
    view.add(lambda: task_files(job), selected)
    view.add(lambda: {f"{folder}/data.json": made.survey_data(job).survey}, selected)
    for name, system in pair.systems.items():
        if system.kind in SYSTEMS:
            model = lambda: made.export_model(job, system=name).folder
            view.add(lambda: {f"{folder}/models/{name}": model()}, system.kind in pair.selected)
    for kind in plan_of(job).config.systems(pair.name):
        for split in pair.settings.evaluation:
            scores = lambda: pronoun_scores(within(job, split=split), kind)
            if lacking := pair.lacking_tables(pair.systems[kind], split):
                view.leave_out(pair.name, kind, split, f"no table of {', '.join(lacking)}")
            elif not view.add(scores, kind in pair.selected):
                view.leave_out(pair.name, kind, split)


def translation_tables(job):
    results = {"translation/tables/lm.arpa": made.train_target_lm(job).arpa}
    results["translation/overlap.json"] = made.find_repeats(job).summary
    for name, path in made.export_alignments(job).items():
        results[f"translation/alignments/train.{name}"] = path
    if not texts(job).tables:
        results["translation/tables/phrase-table.gz"] = made.score_phrases(job).phrases
        results["translation/tables/reordering-table.gz"] = made.score_phrases(job).reordering
    return results


def translation_model(job):
    results = {f"translation/models/{job.experiment}": made.export_translator(job).folder}
    for seed in texts(job).seeds_of(job.experiment):
        weights = made.tune_weights(job, seed=seed).weights
        results[f"translation/weights/{job.experiment}.seed-{seed}.json"] = weights
    return results


def translation_scores(job):
    results = {f"translation/sets/{job.split}.json": made.describe_set(job).description}
    for seed in texts(job).seeds_of(job.experiment):
        outputs, name = made.translate_set(job, seed=seed), f"{job.experiment}.seed-{seed}"
        results[f"translation/outputs/{name}.{job.split}.txt"] = outputs.translation
        results[f"translation/details/{name}.{job.split}.json"] = outputs.details
    return results


def show_translation(view, job):
    settings, selected = translation(job), texts(job).selected
    view.add(lambda: translation_tables(job), bool(selected))
    if not texts(job).tables:
        ini = lambda: {"translation/tables/moses.ini": made.configure_moses(job).ini}
        view.add(ini, BASELINE in selected)
    for name in settings.experiments:
        own = within(job, experiment=name)
        view.add(lambda: translation_model(own), name in selected)
        for split in settings.evaluation:
            if not view.add(lambda: translation_scores(within(own, split=split)), name in selected):
                view.leave_out(settings.pair, name, split)
    if any(map(settings.layers_to_tag, settings.experiments)):
        accuracy = lambda: {"translation/tagger/accuracy.json": made.evaluate_tagger(job).accuracy}
        view.add(accuracy, texts(job).needs_tagger)
    for tuner in ("mert", "risk") if settings.compare_tuners else ():
        result = lambda: made.cross_validate(job, tuner=tuner).result
        view.add(
            lambda: {f"translation/cross-validation/{tuner}.json": result()}, BASELINE in selected
        )


@functools.cache
def view_of(variant):
    """All its results but the tables and the report, which are made from these."""
    job, plan = within({"variant": variant}), this_run.plans[variant]
    shown = View(this_run.graph, this_run.as_input, without_job)
    for name, reason in plan.unplanned.items():
        shown.leave_out(name, "", "", reason)
    for name in plan.pairs:
        show_pair(shown, within(job, pair=name))
    if plan.translation:
        show_translation(shown, job)
    for name in plan.config.review.encoders if plan.review else ():
        weights = lambda: made.tune_reviewer(job, model=name).weights
        shown.add(
            lambda: {f"review/{name}.safetensors": weights()},
            name in plan.config.selected_reviewers(),
        )
    return shown


def view(job):
    return view_of(within(job).variant)


def placed(job, results):
    return {folder_of(job.variant) + name: path for name, path in results.items()}


def receive_files():
    if AWAITED and this_run.snakemake.builds_main_dag:
        checkpoints.receive_files.get()


@functools.cache
def all_task_files():
    receive_files()
    results = {}
    for job in this_run.variants:
        for pair in plan_of(job).selected_pairs:
            results |= placed(job, task_files(within(job, pair=pair.name)))
    return results


@functools.cache
def all_results():
    receive_files()
    if this_run.snakemake.builds_main_dag and this_run.snakemake.runs_jobs and lacking_repeats():
        checkpoints.await_repeats.get()
    results = {}
    for job in this_run.variants:
        own = dict(view(job).results)
        if pronouns(job).pairs:
            own["pronouns/scores.tsv"] = made.tabulate_scores(job, task="pronouns").scores
        if translation(job):
            own["translation/scores.tsv"] = made.tabulate_scores(job, task="translation").scores
        results |= placed(job, own)
    base = this_run.variants[0]
    written, record = made.write_report(base), made.record_run(base).record
    results["report.html"] = written.page
    results["report-tables"] = written.tables
    results["report-figures"] = written.figures
    results[f"runs/{this_run.graph.maker_of(record).wildcards.digest}.json"] = record
    return results | {RUN_RECORD: record}


def results_around(path):
    """A task file need not wait for the other corpora."""
    return all_task_files() if "/data/" in path and path in all_task_files() else all_results()
