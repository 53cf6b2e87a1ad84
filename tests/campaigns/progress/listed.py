TYPED = {
    "progress.Goal": "title levels",
    "progress.Measure": "name",
    "progress.SurveyAnswer": "wording",
    "progress.SurveyQuestion": "wording",
}
NEEDS_NO_CLASS = {"progress.SurveyQuestion": "the organisation's own questions, about nobody"}
