def reviewer_of(job):
    return plan_of(job).config.review.encoders[job.model]


def reviewer_texts(job):
    return [(part, corpus) for part in plan_of(job).review for corpus in part.corpora.values()]
