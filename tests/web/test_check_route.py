from pathlib import Path

DRAFT = {"file": ("draft.md", (Path(__file__).parents[2] / "examples/draft.md").read_bytes())}


def test_findings_stand_apart_from_what_was_not_checked(service):
    answer = service.post("/api/check", files=DRAFT).json()
    assert [each["code"] for each in answer["findings"]][:3] == ["unlisted", "unlisted", "uncited"]
    assert [each["code"] for each in answer["unchecked"]] == ["unchecked-no-catalogue"]


def test_the_page(service):
    answer = service.post("/api/check?format=html", files=DRAFT)
    assert answer.headers["content-type"].startswith("text/html") and "Duval 2012 is never cited" in answer.text
