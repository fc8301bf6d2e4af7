"""Whole records from spans given by hand: organisations, law, web pages, several works, and slips."""

import pytest

from citeparse.bibliography.resolve import resolve_records

CASES = r"""
author‹Marchand Luc, Oriol Bernadette› | author=Marchand/Luc; Oriol/Bernadette
author‹Kettle Julia, Ann Moss and Nigel Wray› | author=Kettle/Julia; Moss/Ann; Wray/Nigel
author‹Kwabena Thomas› | author=Thomas/Kwabena
author‹Zhao Xiaoming, Liu Haiyan› | author=Zhao/Xiaoming; Liu/Haiyan
author‹Xiaoming Zhao and Li Fen› | author=Zhao/Xiaoming; Fen/Li
author‹Tarn Mary J. and Ida Moss› | author=Tarn/Mary J.; Moss/Ida
author‹Ida T. Moss and R. Thornton Gale› | author=Moss/Ida T.; Gale/R. Thornton
author‹I. Moss and R. Thornton Gale› | author=Moss/I.; Thornton Gale/R.
author‹OduyaM, LindströmPK, VossA.› | author=Oduya/M.; Lindström/P. K.; Voss/A.
author‹Prado MdL, Rocha JTSVB› | author=Prado/M. d L.; Rocha/J. T. S. V. B.
author‹Lind P, Melo e Castro AB› | author=Lind/P.; Melo e Castro/A. B.
author‹SOUKAL, Radek a Jana VLKOVÁ.› | author=SOUKAL/Radek; VLKOVÁ/Jana
author‹Wrona, J. i Sowa, A.› | author=Wrona/J.; Sowa/A.
author‹Gemeente Westerzand.› | author=Gemeente Westerzand
author‹（明）李时华：› | author=李/时华 | note=明
author‹王明著; 李华译.› | author=王/明 | translator=李/华
editor‹In T. Gale (Series Editor),› | editor=Gale/T.
editor‹Gale TM, consulting editor.› | editor=Gale/T. M.
editor‹Hg. V. Roth› | editor=Roth/V.
editor‹edited by de Boer, K.› | editor=Boer/K./de
translator‹translated from the Dutch by Ida Moss› | translator=Moss/Ida
translator‹trad. de Ana de Melo› | translator=Melo/Ana/de
organisation‹Slack Water.› | author=Slack Water
organisation‹Department of Ports and Inland Waters.› | author=Department of Ports and Inland Waters
organisation‹Tide Council, Port Agency, & UNEP.› | author=Tide Council; Port Agency; UNEP
author‹Quill A, Voss B;› organisation‹for the Blue Pier.› | author=Quill/A.; Voss/B.; Blue Pier
organisation‹Blue Pier &› author‹Quill, A.,› organisation‹& Slack Water› | author=Blue Pier; Quill/A.; Slack Water
organisation‹Blue Pier› author‹and A. Quill› | author=Blue Pier; Quill/A.
citation-number‹[Quill 1998]› title‹Tides.› | citation-label=Quill 1998 | citation-number= | issued=1998
citation-number‹[Quill 1998]› title‹Tides.› issued‹2001› | issued=2001
issued‹(2021, February 29)› | issued=2021-2 | note=2021, February 29
issued‹2020-02-29› | issued=2020-2-29
issued‹31.04.2019› | issued=2019-4 | note=31.04.2019
issued‹03.06.2015 - 28.06.2015› | issued=2015-6-3; 2015-6-28 | note=
issued‹2015-06-03/2015-07-01› | issued=2015-6-3; 2015-7-1
issued‹3 March–April 2011› | issued=2011-3; 2011-4 | note=3 March–April 2011
issued‹March 1999–2000› | issued=1999; 2000 | note=March 1999–2000
issued‹Dec–Jan 2011› | issued=2011-12 | note=Dec–Jan 2011
DOI‹https://doi.org/10.5555/t.1?via=mail#top› | DOI=10.5555/t.1
DOI‹HTTPS://DOI.ORG/10.5555%2FT.1› | DOI=10.5555/T.1
DOI‹doi:10.5555/(SICI)1<2::A>3.0.CO;2-#› | DOI=10.5555/(SICI)1<2::A>3.0.CO;2-#
DOI‹doi:10/b4x9kq.› | DOI=10/b4x9kq
URL‹https://example.org/doi/pdf/10.5555/t.1.pdf› | DOI=10.5555/t.1
URL‹https://example.org/doi/10.1093/tid/abc12/5550123› | DOI=10.1093/tid/abc12
URL‹https://example.org/doi/10.5555/1-2/44/1/012345/meta› | DOI=10.5555/1-2/44/1/012345
note‹arXiv preprint 1901.99999› | number=arXiv:1901.99999 | note=
note‹ISBN (print) 978-0-00-000000-2, ISSN-L 0000-0019› | ISBN=978-0-00-000000-2 | ISSN=0000-0019 | note=
issued‹(2009)› journal‹Mite Notes› volume‹1987, 1–20.› | volume=1987 | page=1-20 | issued=2009
journal‹Mite Notes› volume‹1987, 1–20.› | volume= | issued=1987
volume‹8:› page‹112:131.› | page=112-131
volume‹8:› page‹iv+112–131, 14 figs› | page=iv+112-131 | note=14 figs
title‹"Ferry times".› publisher‹Quay Trust.› accessed‹Retrieved 4 May 2012.› | type=webpage
title‹Tides› publisher‹(Quay University Press,› issued‹2017).› URL‹https://example.org/t› | type=book
title‹Tides.› publisher‹University of Ely, Soham› | publisher-place=
title‹Tides.› booktitle‹In NSDI,› | type=paper-conference
title‹Tides.› tech‹MSc,› | type=thesis
title‹Tides.› note‹A hypothesis› | type=document
title‹Gale v. Moss,› volume‹77› reporter‹F. Supp.› page‹12, 19› authority‹(2d Cir.› issued‹1948).› | type=legal_case | container-title=F. Supp. | page=12 | locator=19 | authority=2d Cir.
title‹Gale v Moss› issued‹[2011]› authority‹EWCA Civ› number‹34› locator‹at [23]–[25].› | type=legal_case | authority=EWCA Civ | locator=[23]-[25]
title‹Gale v Moss› issued‹[1961]› reporter‹AC› page‹12› authority‹(HL)› locator‹at 19.› | authority=HL | locator=19
number‹Case C-12/04› title‹Gale v Commission› | type=legal_case | number=C-12/04
authority‹BGH,› issued‹Urteil vom 12.3.2019 –› number‹XI ZR 12/18,› locator‹Rn. 7.› | genre=Urteil | number=XI ZR 12/18 | locator=Rn. 7 | issued=2019-3-12 | note=
title‹Tides Act,› volume‹42› code‹U.S.C.› section‹§§ 12–14(a)› issued‹(2012).› | type=legislation | section=12-14(a) | container-title=U.S.C.
title‹Tides Act 1998,› section‹s 3(1).› | type=legislation | section=3(1)
title‹Gale v. Bd. of Educ.,› reporter‹U.S.› | title=Gale v. Bd. of Educ.
author‹[日]山田太一郎著› | author=山田太一郎 | note=日
author‹A. ROSSI-F. NERI,› | author=ROSSI/A.; NERI/F.
author‹Rossi A. - Neri F.,› | author=Rossi/A.; Neri/F.
reporter‹ECR› page‹I-195.› | page=I-195 | note=
volume‹79› code‹Fed. Reg.› page‹51,929› | page=51,929 | locator=
code‹OJ› volume‹L 168/› page‹35,› | volume=L 168 | issue=
authority‹BGH,› tech‹Urt.› issued‹v. 10.5.1975,› | type=legal_case | genre=Urt. | note=
title‹Tides Order› issued‹2022,› number‹SI 2022/1.› | type=legislation
title‹Tides Act 1998.› | type=legislation
author‹Ida Moss,› title‹Salvage,› volume‹12› journal‹Mar. L. Rev.› page‹101, 110› issued‹(1999).› | type=article-journal | page=101 | locator=110
journal‹Tides› volume‹12,› page‹101, 110› | page=101, 110 | locator=
tech‹U.S. Patent No. 5,000,001,› | type=patent | number=5,000,001 | genre=U.S. Patent
title‹Tides.› booktitle‹In Proc. Coasts (PC 2011),› page‹1-9.› | issued= | container-title=Proc. Coasts (PC 2011)
title‹Report, 03.06.2015 - 28.06.2015,› journal‹Tides,› issued‹October 10, 2015› | issued=2015-10-10
URL‹https://example.org/häfen/straße.› | URL=https://example.org/häfen/straße
tech‹EP 1000001 B1› | type=patent | number=EP 1000001 B1
title‹Quay v Finland› note‹ECLI:EU:C:2014:917› | type=legal_case | issued=2014 | note=ECLI:EU:C:2014:917
tech‹U.S. Patent No. 6,871,204› note‹(filed June 4, 2002).› | type=patent | submitted=2002-6-4 | note=
volume‹volume 41› collection-title‹of Tidal Studies,› | volume=41 | collection-title=Tidal Studies
volume‹Vol. 41 of› collection-title‹Tidal Studies,› | volume=41 | collection-title=Tidal Studies | note=
collection-title‹vol. 41 of Tidal Studies,› | collection-number=41 | collection-title=Tidal Studies
title‹Tides.› volume‹Number 41› collection-title‹in Tidal Studies.› | collection-number=41 | issue= | collection-title=Tidal Studies
collection-title‹ser. Tidal Studies,› | collection-title=Tidal Studies
collection-title‹(= Gezeitenkunde 12).› | collection-title=Gezeitenkunde | collection-number=12
collection-title‹Series in Tidal Physics.› | collection-title=Series in Tidal Physics
collection-title‹de Gruyter Tidal Studies.› | collection-title=de Gruyter Tidal Studies
title‹Tides.› publisher-place‹Cham:› publisher‹Springer,› volume‹vol. 2.› medium‹[Online].› URL‹https://example.org/t› | type=book
title‹Tides.› booktitle‹Paper presented at the 5th Coastal Days,› | type=paper-conference
editor‹In: Gale, E. (Hrsg.) ; Moss, R. (Hrsg.):› | editor=Gale/E.; Moss/R. | note=
editor‹in Gale E. C., Moss R., eds, ,› | editor=Gale/E. C.; Moss/R.
editor‹沈岚, 编. //› | editor=沈/岚
author‹(with Ida Moss and Tom Gale).› | author=Moss/Ida; Gale/Tom | note=
author‹Joint work with Ida Moss.› | author=Moss/Ida | note=
author‹ROBERT T GALE,› | author=GALE/ROBERT T
author‹البحري، ليلى.› journal‹مجلة المرافئ،› | author=البحري/ليلى | container-title=مجلة المرافئ
author‹Gale, E.› title‹Tides /› author‹E. Gale, R. Moss //› | author=Gale/E.; Moss/R. | note=
editor‹[in:] Ida Moss (ed.),› | editor=Moss/Ida | note=
page‹S. 12-30 in:› | page=12-30 | note=
issue‹Nr. 12/1969,› | issue=12 | issued=1969
issued‹1985年版。› | issued=1985 | note=
authority‹EWHC› number‹12› authority‹(QB)› | authority=EWHC (QB) | note=
page‹P08004.› | page=P08004
page‹p. 207 402,› | page=207402
page‹p. 207 219,› | page=207-219
page‹1188e95.› | page=1188-95
page‹e1188› | page=e1188
page‹761 (763 f.).› | page=761 | locator=763 f.
volume‹31-2,› | volume=31-2 | issue=
volume‹31-7,› | volume=31 | issue=7
volume‹4v,› | number-of-volumes=4
note‹arXiv:1905.99002 2019.› | issued=2019 | note=
DOI‹doi:10.5555/tide/7.1. hdl:10999/12.› | DOI=10.5555/tide/7.1 | note=hdl:10999/12
DOI‹https://doi.org/10.5555/tl.7[3][12]› | DOI=10.5555/tl.7
DOI‹doi: http://doi.example.org/10.5555/77.78.› | DOI=10.5555/77.78 | URL=
URL‹https://www. example. org/tides› | URL=https://www.example.org/tides
URL‹http s://example.org/tides.› | URL=https://example.org/tides
accessed‹(https://example.org/t/)(Accessed 2 May 2019)› | URL=https://example.org/t/ | accessed=2019-5-2
"""  # noqa: E501


def shown(value):
    if isinstance(value, list):
        return "; ".join("/".join(name.values()) for name in value)
    if isinstance(value, dict):
        return "; ".join("-".join(map(str, date)) for date in value["date-parts"])
    return value


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_record(build, case):
    marked, *expected = case.split(" | ")
    wanted, record = dict(pair.split("=", 1) for pair in expected), build(marked)
    assert {name: shown(record.get(name, "")) for name in wanted} == wanted


def test_a_chapter_in_its_authors_own_book(build):
    (record,) = resolve_records(
        [build("author‹Quill, A.:› title‹Ebbe,› booktitle‹in: ders., Gezeiten,› issued‹1999.›")]
    )
    assert (record["container-title"], record["container-author"]) == ("Gezeiten", record["author"])


def test_beside_other_names_a_dash_stands_for_one(build):
    steps = [
        ("Gale, E.", "Gale"),
        ("——— and R. Moss", "Gale Moss"),
        ("——— and O. Tarn", "Gale Tarn"),
        ("———", "Gale Tarn"),
        ("——, ——, and P. Lind", "Gale Tarn Lind"),
        ("Voss, A., and ——", "Voss Tarn"),
        ("——, ——, ——, and P. Lind", "Lind"),
    ]
    records = resolve_records(build(f"author‹{names}› title‹Tides.›") for names, _ in steps)
    for record, (_, families) in zip(records, steps, strict=True):
        assert " ".join(name["family"] for name in record["author"]) == families
    assert record["note"] == "——"
