"""Names in Chinese, Japanese and Korean script, where the surname comes first and no space need follow it."""

from citeparse.records.lazy import pattern
from citeparse.records.person import Name
from citeparse.records.variables import words

_SCRIPTS = pattern("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]")
_SEPARATOR = pattern(r"[,，、;；/／&＆]| and |(?<=[^\x00-\u30ff]{2})[・･·ㆍ‧∙•.．](?= ?[^\x00-\u30ff]{2})")
_SURNAMES = frozenset(
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖田董袁潘于蒋蔣蔡余杜叶葉程"
    "苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范金石廖贾賈夏韦韋付傅方白邹鄒孟熊秦邱江尹薛闫閻段雷侯龙龍史陶黎贺賀顾顧毛郝龚龔邵万"
    "萬钱錢严嚴覃武戴莫孔向汤湯常温溫康施文牛樊葛邢安齐齊易乔喬伍庞龐颜顏倪庄莊聂聶章鲁魯岳翟殷詹申欧耿关關兰蘭焦俞左柳甘祝包宁尚"
    "符舒阮柯纪紀梅童凌毕畢单季裴霍涂成苗谷盛曲翁冉骆蓝藍路游辛靳管柴蒙鲍华華喻祁蒲房滕屈饶饒解牟艾尤阳时穆农司卓古吉缪简簡车项连連"
    "萧蕭赖賴洪费費卞闵閔桑栾欒芦麦褚娄窦戚岑景党宫卜冷晏席卫米柏宗瞿桂全佟应臧苟邬边姬师仇隋商刁沙荣巫寇郎甄丛仲虞敖巩佘池查麻"
)
_DOUBLE_SURNAMES = words("欧阳 歐陽 司马 司馬 上官 诸葛 諸葛 司徒 皇甫 夏侯 慕容 令狐 남궁 황보 제갈 선우 독고 사공")
_JAPANESE_SURNAME = pattern("[田高石金白古江安吉武谷熊成柴梅柳][中田川橋井藤野村本島崎木原口山沢澤谷子内]")
_BODY_ENDINGS = tuple("会會局部院所厅廳庁省청부처")


def has_east_asian(text: str) -> bool:
    """Whether the text has kana, Han or Hangul in it."""
    return not text.isascii() and max(text) >= "\u3040" and bool(_SCRIPTS.search(text))


def read_east_asian(text: str) -> list[Name | str]:
    """The names in a list, with those in other scripts left as text.

    >>> read_east_asian("欧阳明，山田 太郎")
    [{'family': '欧阳', 'given': '明'}, {'family': '山田', 'given': '太郎'}]
    """
    names: list[Name | str] = []
    for piece in _SEPARATOR.split(text):
        parts = piece.strip(" .．。:：").split()
        if not has_east_asian(piece):
            names.append(piece)
        elif len(parts) > 1 and all(len(part) == 3 and _surname_length(part) for part in parts):
            names += map(_name, parts)
        elif (
            len(parts) == 2
            and not parts[1].endswith(_BODY_ENDINGS)
            and all(len(part) <= 4 and has_east_asian(part) for part in parts)
        ):
            names.append({"family": parts[0], "given": parts[1]})
        else:
            names.append(_name(" ".join(parts)))
    return names


def _name(text: str) -> Name:
    """A name is split only where the surname is known: Japanese ones, and bodies, stay whole."""
    length = _surname_length(text)
    return {"family": text[:length], "given": text[length:]} if length else {"literal": text}


def _surname_length(text: str) -> int:
    if not text.isalpha():
        return 0
    if text[:2] in _DOUBLE_SURNAMES and len(text) in (3, 4):
        return 2
    if len(text) not in (2, 3) or _JAPANESE_SURNAME.match(text) or text.endswith(_BODY_ENDINGS):
        return 0
    return int(text[0] in _SURNAMES or "\uac00" <= text[0] <= "\ud7a3")
