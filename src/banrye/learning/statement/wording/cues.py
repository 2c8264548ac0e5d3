"""Words that show what a sentence does: give, ask, deny, explain or restrict. `⟨⟩` stands for a claim."""

from banrye.learning.statement.wording.phrases import compiled, either

EXAMPLE = either(r"\(?(?:예를 ?들[어면]|예제[의에])", r"\(?for (?:example|instance)")
# A long text with no Korean, and none of the commonest English words.
FOREIGN = compiled(r"(?!.*(?:[가-힣]|\b(?:the|and|of|lines?|integers?)\b)).{60}")
GUARANTEE = either(
    r"보장|가정(?:한다|해도)",
    r"guarantee|\b(?:may|can) assume|\bbe assumed|generated (?:such|so) that|additional constraint",
)
# What the story says with these is said of the input.
GIVEN = either(r"주어[진지졌질]|보장", r"\bgiven\b|guarantee|\b(?:may|can) assume|\byou have an?\b")
WHAT_IS_GIVEN = either(
    r"^.*주어(?:진다|집니다|졌을|질 때|지면)", r"(?:^given|\bare given|\b(?:is|are) given\.)[^,]*"
)
# Uses the verb of giving only to make a promise.
ONLY_SUCH = either(r"(?:경우|입력|데이터|것)만 |주어지지 않", r"\bguaranteed\b")
TASK = either(
    r"프로그램|[하으보]시오|구하[라여자]|예를 ?들어|출력한다|말한다|라 하자|return",
    r"\b(?:find|determine|print|output|return|calculate|compute|for example)\b",
)

# The claim need not hold.
LEFT_FREE = either(
    r"⟨⟩\S* ?(?:\S+ )?(?:(?:않을|아닐|있을|없을) 수도? 있|필요[는가] 없|보장(?:되지|하지|[은이] 없))"
    r"|⟨⟩수?일 수도? 있",
    r"(?:\bnot (?:guaranteed|necessarily|required|always|have to|need to)|n't (?:necessarily|guaranteed"
    r"|have to)"
    r"|\bno guarantee|\bneed not|\b(?:may|might) (?:or may )?not\b)[^,;]*⟨⟩|\b(?:may|might"
    r"|can) (?:also )?be ⟨⟩|(?:possibly|considered) ⟨⟩|— [^—]*number of ⟨⟩",
)
# The claim is part of the question, of a definition or of a supposed case.
ASKED = either(
    r"⟨⟩(?!(?:[^,]|(?<=\)),)*주어[졌질지진])(?:.*(?:[인는은한]지[를,]? |프로그램|[하으보]시오|구하[라여자]"
    r"|[이라으다하]면[ ,]|일 ?때"
    r"|라고? (?:한다|하자|부른다)|야 (?:한다|합니다)|수 있다|려고)|.*\?$)",
    r"\b(?:whether|if|when|determine|find|check|decide|count|calculate|compute|return|print|tell|called|call|"
    r"wants?|needs?|must|should|make|choose|select|becomes?|can|so that|let)\b(?!.*\bgiven\b).*⟨⟩"
    r"|⟨⟩.*(?:\?$|\bif\b)",
)
# The claim is denied, or holds only in some cases.
QUALIFIED = either(
    r"⟨⟩수?[가이]? ?(?:아[니닌]|않)|⟨⟩[가-힣]*(?:라면|이면|일 ?때|인 경우(?:에|,| (?!\S+ 없)))"
    r"|[A-Za-z}][가이는은] \d ?(?:인 경우|이?라?면|일 ?때)[^.]*⟨⟩",
    r"(?:\bnot|n't|\bnever|\bnon-) ?(?:(?:be|an?|all) )*⟨⟩|\b(?:if|when|unless|otherwise)\b[^.;]*⟨⟩"
    r"|⟨⟩,? (?:if|when|unless)\b"
    r"|\bno (?!more)[^,;()]*⟨⟩|(?:<M>|⟨⟩) or (?:⟨⟩|<M>|\S+ ?=)|= ?-?\d+ or ⟨⟩",
)
CASE = either(r"\d ?(?:인 경우|이?라?면|일 ?때)", r"\b(?:if|when) \S+ ?(?:=|is|equals) ?\S")
SUPPOSING = compiled(r"if (?:\S+ )?")  # the claim that follows is the condition itself
# Two or three things that someone picks.
A_FEW = either(r"⟨⟩ (?:[두세]|[123] ?개)|(?:[두세]|[23]) ?(?:개의 )? ?⟨⟩", r"(?:two|three|any) ⟨⟩")
REMARK = compiled(r"(?:\(|<M>[,;] )([A-Za-z]\d?)(?: ?[은는]| is)? ?$")  # `a, b (a is even)`
IN_SUBJECT = compiled("정?수들?[은는] ")  # as in "the natural numbers are at most 9"
NOUN_PHRASE = either(
    r"\S* ?[가-힣]* ?[A-Za-z]\w*(?:_\{\w\})?", r"(?:[ ,]+(?!(?:and|or|in|to|with|that|which)\b)[\w{}-]+){1,4}"
)
PREDICATE = either(r"[은는] $", r"\b(?:is|are|be|of|contains?|only|all) $")
SHORT_WORD = compiled(
    r"(?-i:[A-Za-z]{2,}'|of|in|is|to|an|on|it|be|by|or|as|at|no|if|so|we|th|It|In|On|I|and|the|for)"
)

_WELL_FORMED = (
    r"시계 ?방향|올바른|유효한|선인장|로마 숫자|삼각형[^.]*변|볼록|다각형|스도쿠|대칭 ?행렬|이분 그래프",
    r"clockwise|convex|polygon|sudoku|general position|collinear|\bcactus|roman numeral|sides of a triangle"
    r"|\b(?:valid|correct|well-formed|bipartite|planar|symmetric|palindrom\w+|rotated)\b",
)
# Things whose inputs have rules of their own, which the reader is expected to know.
WELL_FORMED = either(*_WELL_FORMED)
ALWAYS = either(r"항상|언제나|반드시", r"\b(?:always|never)\b")
# What is given is said to lack something.
LACKING = either(
    r"(?:않[는은]|없는|아닌) (?:\S+ ){0,3}주어",
    r"\b(?:that|which) (?:is not|are not|do(?:es)?(?: not|n't)|ha(?:s|ve) no)\b|\bnot divisible|\bwith no\b",
)
# Within a clause that gives or bounds a value, any of these may narrow it further.
RESTRICTS = either(
    _WELL_FORMED[0]
    + r"|[≤<≥>≠]|없[다으고습음]|않[다으고습음]|않는다|아니[다고며]|[가-힣]만(?: |이 |으)(?!파는)|항상|언제나"
    r"|반드시|무조건|적어도|최소한?(?= [한하\d])|최대(?! [가-힣])|이[상하](?![가-힣]{3})|미만|중복|유일"
    r"|보장|정렬[되된한]"
    r"|(?<!역)순서?으?로|차순|(?<!집)합[은이]|꼴|제곱|소수(?!점)|배수|약수|순열(?!의 (?:길이|크기))"
    r"|비트|서로 ?소"
    r"|보다 [크작]|서로 다[르른]|(?<!다음과 )(?<!아래와 )같[다고]|(?<!같은 )형[식태]으?로 주",
    _WELL_FORMED[1]
    + r"|[≤<≥>≠□]|\b(?:no|not|never|none|neither|only|always|exactly|least|most|sorted|must|such that|unless"
    r"|except|(?:between|from) -?\d+ (?:and|to)|power of|within|fits?|balanced|regular|leading|once|twice"
    r"|pairwise|co-?prime|\d+-bit|exists?|equals?|same|than|cannot"
    r"|(?:chronological|ascending|descending|increasing|decreasing) order|in (?:the )?order of)\b"
    r"|\bin [{[]|n't",
)
# In the story and the output, these promise something of the input.
PROMISES = either(
    r"(?:경우|입력|데이터)[는은] (?:없|주어지지|존재하지)|(?:경우|입력|데이터)만 (?:입력|주어)"
    r"|(?:모두|서로|전부) (?:다르[다고며]|다릅|같[다고])|중복되지 않[는으습]|유일하[다게]"
    r"|입력[에은으][^.]*(?:없|않는|않습)(?:니?다)|(?:하나|한 ?\S)뿐[이입]니?다"
    r"|(?:항상|언제나|반드시) [^,.]*"
    r"(?:존재|(?<!불)가능|있[다고습으](?<!고 있.)|(?<!시)작[다고으]|크[다고]|이다|입니다)"
    r"|(?:같은|동일한|두 ?[개번] 이상|중복|겹)[^,]*(?<!수 )(?<!수는 )없[다으고습]|(?:겹치"
    r"|교차하)지 않[는습][다니](?!면)"
    r"|적어도 하나[^,.]*(?:있|존재)[다한고]|사이클[이은] (?:없|존재하지)|(?:비트|int|long)[^,]*범위",
    r"^(?:note that |also,? )?no (?:two|three)\b|\b(?:listed|given) in \w*clockwise|\bexists for (?:every"
    r"|all)|\b(?:pairwise|all|are) (?:distinct|different|unique)\b"
    r"|\balways (?:exists?|at least|possible)|\bexactly one (?:solution|answer)|\b(?:is|are) sorted"
    r"|(?<!not )(?<!n't )\bfits? in(?:to)? [^,]*(?:bit|int|type|long)",
)
# Points that a story calls different are the input's, however it came by them.
POINTS_APART = either(r"서로 다른 (?:\S+ ){0,2}점[을이은]", r"\b(?:distinct|different) (?:\w+ )?points\b")
# An alphabet whose size is in the input.
FIRST_LETTERS = either(
    r"알파벳[^.]*(?:처음|앞에서) ?[A-Za-z]개",
    r"\bfirst [a-z] (?:\w+ ){0,2}letters of the (?:\w+ )?alphabet|\bfirst (?:[a-z] )?(?:english|latin|lower)",
)
# Of two digits or more: a smaller number mostly names a line, a kind or the first of something.
NUMBER = compiled(r"(?<![A-Za-z\d_{^.])\d{2,}(?![\d%]| ?진[수법])")
# Speaks of the queries together, so an input may break it by what it lacks.
OF_ALL_ROWS = either(
    r"적어도|최소|이상|첫|처음|마지막|개수|횟수", r"\b(?:least|first|last|number of|exactly|exists?|there)\b"
)
# True of every input, or said of how answers are compared.
NO_PROMISE = either(
    r"증명|오차", r"can be (?:shown|proved|proven)|(?:we|one) can (?:show|prove)|\berror\b|test group|subtask"
)

# The clause holds only in some cases, of some values, or not at all.
HEDGED = either(
    r"수도? 있|[다으이라]면|제외|[을일] ?때|보장[은이]? ?[없되]",
    r"\b(?:if|unless|except|may(?! assume)|might|can(?! assume)|not (?:guaranteed|necessarily))\b",
)
MAY_REPEAT = either(
    r"(?:같을|중복될|겹칠|동일할) 수|(?:같은|중복|동일한|여러 [번개])[^.]*(?:[을될질올일] 수도?|경우도) 있",
    r"\b(?:may|can|might) (?:be (?:equal|the same|repeated|at the same|in the same)|coincide|repeat"
    r"|have \S+ ?=|share|contain dup)"
    r"|not necessarily (?:distinct|different|unique)",
)
# A symbol whose meaning is given.
LEGEND = either(
    r"<L>(?: ?[은는] |: |(?<=[\'\"`])(?:이[고다]|인 )|이?라?면[ ,]|인 경우|일 ?때|으?로 (?:표시|표현|나타"
    r"|주어))"
    r"|(?<=[은는] )<L>(?=,|이[고다며]|[이가] |[과와] )|(?:(?<=경우 )|(?<=[으이다]면 ))<L>(?=,"
    r"|[이가] 주어)|^(\S) ?: "
    r"|<L>[이가] (?=\S+ (?:상태|칸|곳))|(?<=경우 )<L>(?=입니다|이다)|<L>(?=\([가-힣]+\))",
    r"""('[^'\s]{1,12}'|"[^"\s]{1,12}"|`[^`\s]{1,12}`)|(?<!\S)([.#*@A-Z01])(?= \([a-z ]+\)| (?:denot"""
    r"""|represent|mean|if|for|stand)\w* )"""
    r"|(?<=[a-z] )\(([.#*@A-Z])\)|(?:=|\bequals?(?: to)?|\bis) ?(\d)"
    r"(?=,| then| if| mean| it mean| and| or| \()",
)
# How a sentence uses a name, <N>, that picks one of several things.
PICKS = (
    r"\((?:<N>, ?\w+|\w+, ?<N>)\)(?:부터|까지|의 합)|<N> ?번(?!째로)"
    r"|<N>(?:에서|부터| ?~) ?\S{1,6}(?:까지|로 )|(?:에서|부터|~) ?<N>(?:까지|로 )"
    r"|(?:<N>[와과] \w|\w[와과] <N>)(?:[을를] (?:연결|잇)| ?사이)"
    r"|<N>-?th (?!smallest|largest)|\b(?:vertex|node|city|position|index) <N>|\b(?:vertices|nodes"
    r"|cities) (?:\S+ and )?<N>"
)

TREE = either(r"트리|유일|경로", r"\btree\b|exactly one (?:simple )?(?:path|route|way)|\bconnected\b|\breach")
ONE_WAY = either(
    r"에서 [^.]*로 (?:가는|향하는|이동)|출발[^.]*도착|시작[^.]*끝|먼저|앞에 서|선행",
    r"\bfrom\b[^.]*\bto\b|\bbefore\b|prerequisite",
)
TWO_WAY = either(
    r"양방향|무방향|무향|방향[이성]+ 없", r"\b(?:bi-?directional|undirected|two-way|both directions)\b"
)
PATHS = either(
    r"최단|경로|이동|도달|스패닝|신장|모든 [가-힣]+[을를] 연결",
    r"\b(?:shortest|paths?|routes?|travel|distances?|spanning|connect all)\b",
)
# Provides for a graph that falls apart.
UNREACHABLE = either(
    r"없(?:[다으]면|는 경우(?![는가] (?:없|주어지지))|을 [때경])"
    r"|불가능|못[하한][^.]*(?:면|경우)|연결 ?요소|보장[은이] 없",
    r"\bimpossible\b|\bif (?:there is no|no |it is not)|\bcomponents?\b|(?<!\w)-1\b|\bwhether\b"
    r"|\bdisconnected|not (?:guaranteed|necessarily)",
)
SHORTEST = either(r"최단|최소[^.]*이동|가장 빠른", r"\bshortest\b|minimum number of (?:moves|steps)")
