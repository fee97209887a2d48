import re
from io import BytesIO

from pypdf import PdfReader

from sim.engine import all_puzzles, winning_lines

ANSWER = re.compile(r"(\d+)\. ([A-F])\W+([A-F]) wins")


def printed(player, paper):
    """The text of each page."""
    pages = PdfReader(BytesIO(player.page.pdf(format=paper))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def test_worksheets_fit_both_papers_and_the_answers_have_a_page_of_their_own(visit):
    player = visit("#/print/boards-7", touch=False, color_scheme="dark")
    for paper in ("A4", "Letter"):
        [boards] = printed(player, paper)
        assert (boards.count("G"), "Worksheets" in boards) == (12, False)
    player.go("#/print/puzzles-3")
    for paper in ("A4", "Letter"):
        questions, answers = printed(player, paper)
        numbers = re.findall(r"(\d+)\. \w+ \(\w+\) to draw", questions)
        wins = [(n, *winning_lines(all_puzzles()[int(n) - 1].game)[0]) for n in numbers]
        assert (len(numbers), ANSWER.findall(questions), ANSWER.findall(answers)) == (9, [], wins)
    player.page.evaluate("addEventListener('beforeprint', () => (document.title = 'Printing'))")
    player.press("print")
    assert player.page.title() == "Printing"
