"""Words that say what a value is, and which value a sentence speaks of."""

import re
from functools import lru_cache

from banrye.learning.statement.wording.phrases import MARK, either

WORD = either(r"단어|이름|제목", r"\b(?:name|word|title)s?\b")
_NOT_OF = "[는은한된진든각이힌긴린운두세네]"
TEXT = either(
    r"문자열|단어|이름|제목|문장|글자|붙어서|(?:공백|빈 ?칸|띄어쓰기) ?없이",
    r"\b(?:string|word|characters|letters|digits|name)s?\b",
)
COUNTS = either(
    rf"[개갯횟회]수|[가-힣] 수(?:[를가는와]|\b)(?<!{_NOT_OF} 수.)(?<!{_NOT_OF} 수)(?<!개의 수.)(?<!개의 수)"
    r"(?! 있| 없)|(?:수열|배열)\s?\w?의 (?:크기|길이)",
    r"\bnumbers? of\b|\b(?:size|length) of (?:the |an? )?(?:array|sequence|list|permutation)|\barray size",
)
ACROSS = either(r"가로|너비|열의|크기|길이", r"\b(?:columns|width|size|length)\b| [WC]$")
CASES = either(
    r"테스트 ?(?:케이스|데이터|셋)?의? ?(?:개수|갯수|수)|테스트 ?케이스의 (?=T)"
    r"|데이터 ?(?:집합|세트)의 개?수",
    r"number of (?:the )?(?:\w+ )?(?:test|cases|scenarios|data ?sets|sets of input)",
)
LENGTH = either(r"길이|글자|\d ?자리|자릿?수", r"\b(?:lengths?|characters|letters|long|digits)\b")
IN_DIGITS = either(
    r"\d ?자리|(?<![가-힣])(?:정|자연)?수의 길이",
    r"\d digits|length of (?:each|every|the) (?:number|integer)",
)
SIZE = either(r"크기|길이|개수", r"\b(?:size|length)\b")
NUMBER = either(r"자연수|정수|진수|[개갯]수|의 길이", r"\b(?:integers?|number of|length of|size of)\b")
CLASS = either(
    r"알파벳|[대소영]문자|숫자|수[와이가]", r"\b(?:letters?|digits?|alphabet\w*|(?:lower|upper) ?-?case)\b"
)
INTEGER = either(r"정수|자연수", r"\bintegers?\b")
REAL = either(r"실수", r"\breal\b")
PAIR = either(r"쌍", r"\bpair\b")
TUPLE = either(r"좌표|위치|\(\w+, ?\w+\)", r"\b(?:coordinates|points|pairs|cells)\b|\(\S+, ?\S+\)")
ABSOLUTE = either(r"절[댓대]값", r"absolute value|in magnitude")
BASE = either(r"(?<!\d)(2|이|8|16) ?진[수법]", r"\b(binary|octal|hexadecimal) (?:number|integer)")
BASES = {"2": 2, "이": 2, "binary": 2, "8": 8, "octal": 8, "16": 16, "hexadecimal": 16}
POINT = either(r"좌표|위치", r"\b(?:coordinates?|positions?|points?|rows?|cells?)\b")
TREE = either(r"트리", r"\btree\b")
PARENT = either(r"부모|상사|상관", r"\b(?:parents?|boss|superior)\b")
TIME = either(r"시간|시각", r"\b(?:times?|moments?)\b")
CLOCK = either(r"시간|시각|시계|HH", r"\b(?:times?|clocks?|hours?|hh)\b")
OVER_CASES = either(r"테스트", r"\btests?\b|\btest ?cases|sets of input")
TOTAL = either(r"(?:의 |총 ?)합", r"\b(?:sum|total)s?\b")
# Of a list of words, this is a total too.
LETTERS_IN = either(
    r"(?:전체|총) (?:글자|문자)", r"\b(?:characters|letters) in (?!(?:each|every|any?|one)\b|\S+\[)"
)
PRODUCT = either(r"의 곱", r"\bproduct of\b")
# A quantity that is worked out from the input, and is not in it.
DERIVED = either(
    r"(?<![가-힣])(?:정?답|결과|합|곱|차이|총합|전체|최[소대단])(?![가-힣]{2})|까지의|적어도"
    r"|(?:방법|경우)의 수",
    r"\b(?:answer|result|product|difference|output|number of ways)\b",
)
LABEL = either(
    r"번호|정점|노드|는 칸|(?<![가-힣])[행열] 위치|(?:시작|끝|출발|도착)[점지]",
    r"\b(?:vertex|vertices|nodes?|cit(?:y|ies)|ind(?:ex|ices))\b",
)
# What is never negative.
MAGNITUDE = either(
    r"가중치|비용|가로|세로|무게|길이|높이|너비|거리|시간|크기|나이|가격|용량|[개횟]수"
    r"|(?<![가-힣])키(?![가-힣]{2})",
    r"\b(?:weight|cost|length|height|width|distance|time|size|age|price|capacity)",
)
INTERVAL = either(
    r"[A-Za-z}](?:번|번째|일|초)? ?[가-힣]*부터 [A-Za-z]|시작(?! ?정점|점의 번호)|구간|왼쪽",
    r"\b(?:start\w*|interval|segment|range|left|between the two positions)\b|(?-i: l\.\.r$)",
)
PRECEDES = either(r"(?<=[가-힣] )먼저(?! 입력| 주어)|앞에 서|선행|순서 [A-Z]", r"\bbefore\b|prerequisite")
POSITION = either(r"번째|위치", r"\b(?:position|index)\b")
EDGES = either(
    r"간선|도로|에지|다리|연결|관계|그래프|트리|버스|통로|노선|[을를] 잇는|양방향|단방향",
    r"\b(?:(?:edge|road|flight|route|connection|link|bridge|cable|wire|pipe|tunnel|street)s?|graph|tree"
    r"|friendships?)\b",
)

DESCRIPTION = either(r"정보", r"\b(?:descri|information)")
THIS = either(r"이(?:는| 수| 값| 숫자| 정수)|(?:각|i ?번 ?째) (?:수|정수|숫자)는", r"(?:this|these) ")
EACH = either(r"각 ", r"\b(?:each|every|all)\b")
EVERY = either(r"모든|입력으?로|입력되는|주어지는", r"\b(?:all|every|both)\b")
SUBJECT_END = either(
    r"(?:[은는도이가]|의 경우) ?(?:(?:모두|항상|각각|반드시|언제나) ?)*$",
    r"\b(?:is|are|will be|consists?|consisting|contains?|has|have)\b.*$|[A-Za-z] $",
)
# Starts a clause that goes on about the last subject.
SAME_SUBJECT = either(
    r"\W*(?:그 )?(?:길이|범위|절[댓대]값)[는은이가의]? *",
    r"\W*(?:(?:and|but|is|are|has|have|its|length|an?|integers?) *)*",
)

_EMPTY_NOUNS = either(
    r"각|각각|모든|모두|이|그|두|세|네|한|하나|총|단|또|또한|및|수|값|정수|숫자|원소|입력|주어지|입력되"
    r"|들어오|들어있|있|이루고있|이루고|나타내|의미하|대한|항상"
    r"|의|은|는|가|를|을|개|번|번째|여기서|이때|물론|범위|그리고|속|정보|주어진다|절댓값|절대값|절댓|절대"
    r"|줄|하",
    r"the|and|are|all|each|every|for|that|this|these|with|integer|number|value|element|input|given|line"
    r"|contain|will|has|have|there|which"
    r"|where|two|three|one|single|guaranteed|consist|consisting|only|both|them|character|absolute|their|its",
)
_PARTICLES = (
    r"(?:들|값|끼리)?(?:에서|으로|에는|이고|이며|이다|보다|까지|부터|의|은|는|이|가|을|를|에|와|과|로|도"
    r"|인)|들"
)
_ENDING = re.compile(rf"(?<=.)(?:{_PARTICLES})$|(?<=...)(?<!s)s$")
# Their last syllable only looks like a particle.
_WHOLE = re.compile("[가세도경통미]로|[길높넓깊나차]이|(?:[속온각강지]|난이)도|[사결]과")
_SYNONYMS = {"위치": "좌표", "position": "coordinate", "location": "coordinate"}


def listed(text: str) -> list[str]:
    """The words that tell one value from another, without their endings, in order."""
    words = re.findall(r"[가-힣]+|[a-z]{3,}", re.sub(f"{MARK}|(?=번호)", " ", text).lower())
    stems = (word if _WHOLE.fullmatch(word) else _ENDING.sub("", word) for word in words)
    return [_SYNONYMS.get(stem, stem) for stem in stems if not _EMPTY_NOUNS.fullmatch(stem)]


@lru_cache(maxsize=1024)
def has(words: re.Pattern[str], text: str) -> bool:
    return bool(words.search(text))


@lru_cache(maxsize=256)
def of(text: str) -> frozenset[str]:
    return frozenset(listed(text))
