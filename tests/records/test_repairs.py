"""A case is a tagging, and after `=>` its repair. One without that is left as it is."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import citeparse

ANYWHERE = """
title‹潮汐中的“引水›medium‹”[M].› => title‹潮汐中的“引水”› medium‹[M].›
title‹"Tides return" (interview).› => title‹"Tides return"› note‹(interview).›
title‹"Tides" by Ida Moss› issued‹(2021),› => title‹"Tides"› author‹by Ida Moss› issued‹(2021),›
title‹“Tides” (with Ida Moss).› => title‹“Tides”› author‹(with Ida Moss).›
title‹"Tides" and Other Poems.›
title‹"Tides". A History of the Sea.› => title‹"Tides".› booktitle‹A History of the Sea.›
title‹"Tides". A Sketch.› journal‹Ebb›
title‹《潮汐论》第2卷› => title‹《潮汐论》› volume‹第2卷›
title‹《潮汐论》，《港口学报》› => title‹《潮汐论》，› journal‹《港口学报》›
title‹Tides [Internet].› => title‹Tides› medium‹[Internet].›
title‹Tides (2nd ed.).› => title‹Tides› edition‹(2nd ed.).›
title‹Tides [dissertation].› => title‹Tides› genre‹[dissertation].›
title‹Tides (Coleoptera).›
title‹(1977): Tides.› => issued‹(1977):› title‹Tides.›
author‹M. Sato et al.› title‹(WAVE Collaboration),› => author‹M. Sato et al.› organisation‹(WAVE Collaboration),›
title‹(Post)modern Tides.›
journal‹Ebb› note‹(in Dutch) (12).› => journal‹Ebb› note‹(in Dutch)› issue‹(12).›
title‹Tides› issued‹(1991),› locator‹39.› => title‹Tides› issued‹(1991),› page‹39.›
title‹Gale v Moss› reporter‹AC› locator‹39.›
publisher‹Quay Press (in press).› => publisher‹Quay Press› note‹(in press).›
title‹Storia delle maree, 3 voll.› => title‹Storia delle maree,› volume‹3 voll.›
title‹Tides.› journal‹Harbour Review, Vol. 12› => title‹Tides.› journal‹Harbour Review,› volume‹Vol. 12›
title‹Tides, 3 ways›
journal‹in: Ebbe› issued‹8–9/2012,› page‹S. 29› => journal‹in: Ebbe› issue‹8–9/2012,› page‹S. 29›
journal‹Ebbe› volume‹4,› issued‹8/2012,›
title‹Tides (Harbour Papers,› issue‹Nr. 13),› => title‹Tides› collection-title‹(Harbour Papers,› issue‹Nr. 13),›
title‹Tides (Harbour Office› tech‹special report).› => title‹Tides› tech‹(Harbour Office special report).›
title‹Tides (a sketch.› issued‹(1999).›
author‹Moss› journal‹(Ebb› volume‹61,› issued‹1997)›
volume‹108, 17› page‹714–17 719.› => volume‹108,› page‹17 714–17 719.›
title‹Tides, Vol. 2.› journal‹Harbour Review›
author‹Gale, E.› title‹Tides /› note‹E. Gale, R. Moss //› => author‹Gale, E.› title‹Tides /› author‹E. Gale, R. Moss //›
author‹Gale, E.› title‹Tides / E. Gale.› => author‹Gale, E.› title‹Tides /› author‹E. Gale.›
author‹Gale, E.› title‹Tides / Currents.›
volume‹12› issued‹(4410):› => volume‹12› issue‹(4410):›
volume‹12.› issued‹4410,› => volume‹12.› issue‹4410,›
journal‹Ebb› issued‹(72). May 2005› => journal‹Ebb› issue‹(72).› issued‹May 2005›
volume‹12› issued‹(1998)›
title‹Maree,› publisher-place‹Milano, Quaglia› => title‹Maree,› publisher-place‹Milano,› publisher‹Quaglia›
title‹Maree,› publisher-place‹Quaglia, Milano› => title‹Maree,› publisher‹Quaglia,› publisher-place‹Milano›
title‹Tides.› publisher-place‹London, Ontario›
title‹Tides.› publisher-place‹Berkeley, Calif›
author‹Blue Pier.› title‹Tides,› publisher‹Blue Pier,› => organisation‹Blue Pier.› title‹Tides,› publisher‹Blue Pier,›
author‹Ida Moss.› title‹Letters of Ida Moss.›
author‹A. Moss,› journal‹Tides› volume‹8,› page‹14› issued‹(1979);› volume‹22,› page‹310› issued‹(1980).› => author‹A. Moss,› journal‹Tides› volume‹8,› page‹14› issued‹(1979);›
"""  # noqa: E501
IN_NOTES = """
author‹Ida Moss,› title‹Tides› issued‹(1989)› volume‹5 f.› => author‹Ida Moss,› title‹Tides› issued‹(1989)› locator‹5 f.›
author‹Ida Moss,› journal‹Money and Tides› issued‹(1989)› volume‹5.› => author‹Ida Moss,› title‹Money and Tides› issued‹(1989)› locator‹5.›
author‹Ida Moss,› title‹The Law of Tides 45› issued‹(1999).› => author‹Ida Moss,› title‹The Law of Tides› locator‹45› issued‹(1999).›
author‹Ida Moss,› title‹Apollo 13› issued‹(1999).›
title‹Ebbe,› booktitle‹in: Gezeiten› issued‹(1969)› volume‹75› issue‹(83).› => title‹Ebbe,› booktitle‹in: Gezeiten› issued‹(1969)› page‹75 (83).›
title‹Ebbe,› journal‹Tides› issued‹(2005)› volume‹14› issue‹(1):› page‹31.›
title‹Ebbe,› journal‹Tides› volume‹5› issued‹(2004)› issue‹8,› page‹S. 71.›
author‹Ida Moss,› journal‹Phys. Rev.› issued‹(1989)› page‹5.›
authority‹Moss,› reporter‹JuS› issued‹1996,› page‹761.› => author‹Moss,› journal‹JuS› issued‹1996,› page‹761.›
authority‹BGH,› reporter‹JuS› issued‹1996,› page‹761.›
title‹of Gale v. Moss,› volume‹7› reporter‹Mass.› page‹9› => note‹of› title‹Gale v. Moss,› volume‹7› reporter‹Mass.› page‹9›
title‹de Gale v. Moss,› volume‹7› reporter‹Mass.› page‹9›
"""  # noqa: E501


@pytest.mark.parametrize("case", ANYWHERE.strip().splitlines())
def test_any_reference(repaired, case):
    given, _, wanted = case.partition(" => ")
    assert repaired(given) == (wanted or given)


@pytest.mark.parametrize("case", IN_NOTES.strip().splitlines())
def test_a_citation_in_a_note_alone(repaired, case):
    given, _, wanted = case.partition(" => ")
    assert (repaired(given, in_note=True), repaired(given)) == (wanted or given, given)


def test_a_second_work_goes_to_the_note_as_it_stands():
    record = (
        citeparse.Parser().parse("A. Moss, Phys. Rev. D 8, 14 (1979); T. Gale, Nucl. Phys. B 22, 310 (1980).").record
    )
    assert (record["page"], record["note"]) == ("14", "T. Gale, Nucl. Phys. B 22, 310 (1980)")


FIELDS = re.findall(r"([\w-]+)‹(.*?)›", ANYWHERE + IN_NOTES)
LABELS, TEXTS = (st.sampled_from(sorted(set(column))) for column in zip(*FIELDS, strict=True))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(FIELDS) | st.tuples(LABELS, TEXTS), max_size=6), st.booleans())
def test_no_repair_loses_or_doubles_a_character(repaired, fields, in_note):
    after = repaired(" ".join(f"{label}‹{text}›" for label, text in fields), in_note)
    assert "".join(re.findall("‹(.*?)›", after)).replace(" ", "") == "".join(text for _, text in fields).replace(
        " ", ""
    )
