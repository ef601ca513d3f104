"""The usual short forms of English first names. A name that only begins like another is not taken for one."""

_SHORT_FORMS = """
abigail abby; abraham abe; albert bert bertie; alexander alec alex sandy; alfred alf alfie; amanda mandy; andrew andy;
anne annie nan; anthony tony; archibald archie; arthur artie; barbara babs; benjamin ben benny; bernard bernie;
catherine cathy kate katie kitty; katherine kate kathy katie kitty; charles charley charlie chuck; charlotte lottie;
christopher chris kit; daniel dan danny; david dave davy; deborah debbie; dorothy dolly dot;
edward ed eddie ned ted teddy; eleanor ellie nell nellie;
elizabeth bess bessie bessy beth betsy betty eliza liz liza lizzie lizzy; eugene gene; florence flo florrie;
frances fanny; francis frank; frederick fred freddie freddy; george georgie; gertrude gertie; gregory greg;
harriet hattie; henry hal hank harry; howard howie; huckleberry huck; isabella bella; jacob jake;
james jamie jim jimmie jimmy; jennifer jen jenny; jessica jess; john jack johnnie johnny; jonathan jon;
joseph joe joey; josephine jo josie; joshua josh; kenneth ken kenny; laurence larry laurie; lawrence larry;
leonard len lenny; margaret madge maggie meg peg peggy; mary molly polly; matilda tilly; matthew matt;
michael mick mike; nathaniel nat nate; nicholas nick; oliver ollie; pamela pam; patricia pat patty; patrick pat paddy;
peter pete; philip phil pip; rachel rach ray; rebecca becky; richard dick dickie rich rick;
robert bob bobby rob robbie; ronald ron; samantha sam; samuel sam sammy; sarah sally; sidney sid; stephen steve;
steven steve; susan sue susie; theodore ted teddy theo; thomas tom tommy; timothy tim; victoria vicky; walter walt;
william bill billy will willie
"""
_FAMILIES = [family.split() for family in _SHORT_FORMS.split(";")]
FULL_FORMS = {
    name: frozenset(names[0] for names in _FAMILIES if name in names) for names in _FAMILIES for name in names
}


def are_one_name(first: str, second: str) -> bool:
    """Lizzy, Eliza and Elizabeth are."""
    return first == second or not FULL_FORMS.get(first, frozenset()).isdisjoint(FULL_FORMS.get(second, ()))
