import pytest

from marquoir.bundles import bundle


@pytest.fixture
def joined(tmp_path):
    def join(suffix="", **files):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        return bundle(f"js/page{suffix}", {f"js/{name}{suffix}": tmp_path / name for name in files})

    return join


def test_each_module_comes_once_after_those_that_it_imports(joined):
    text = joined(
        page='import {\n  a,\n} from "./left"; // Why.\nimport "../js/right";\npage;\n',
        left="import { b } from './right'\nexport const a = b;\n",
        right='import "./page";\nconst b = "é";\nexport { b };\n',
    )
    assert text.splitlines() == ['const b = "é";', "const a = b;", "page;"]


def test_text_that_only_looks_like_code_is_left_alone(joined):
    page = 'const help = `\nimport { a as b } from "./nowhere";\nexport const help = 1;\n`;\n'
    assert joined(page=page) == page


def test_a_last_statement_does_not_run_on_into_the_next_file(joined):
    text = joined(page='import "./other";\n[1].map(show);\n', other="start()")
    assert "".join(text.split()) == "start();[1].map(show);"


@pytest.mark.parametrize(
    "declaration",
    [
        "const show = 1;",
        "export let show;",
        "const first = 1,\n  show = 2;",
        "const { show } = all;",
        "const { show = 1 } = all;",
        "const { draw: show } = all;",
        "const { ...show } = all;",
        "const [, show = 1] = all;",
        "const [first, ...show] = all;",
        "export const {\n  first,\n  inner: [{ draw: show = 1 }],\n} = all;",
        "async function* show() {}",
        "class show {}",
    ],
)
def test_two_modules_cannot_declare_the_same_name(joined, declaration):
    with pytest.raises(ValueError, match="js/other and js/page both declare show"):
        joined(page=f'import "./other";\n{declaration}\n', other="export function show() {}\n")


@pytest.mark.parametrize(
    "use",
    [
        "open();",
        "run({ open });",
        "const { draw = open } = all;",
        "const first = (open) => open, second = () => open;",
        "for (open of all);",
        "switch (all) { case open: }",
    ],
)
def test_a_module_cannot_hide_a_global_from_another(joined, use):
    with pytest.raises(ValueError, match="js/other declares open, which js/page uses as a global"):
        joined(page=f'import "./other";\n{use}\n', other="const open = true;\n")


@pytest.mark.parametrize(
    "code",
    [
        "const { open: draw } = all.open;",
        "run(open => open, ({ open = 1 }) => open, function open() { open(); });",
        "async function run() { const [open] = await all; return open; }",
        "class Door { open(open) { return open; } }",
        "for (const open of all) open();",
        "for (let open = 0; open < 2; open++);",
        "try { run(); } catch (open) { open(); }",
        "switch (all) { case 1: const open = 1; run(open); }",
    ],
)
def test_properties_and_local_names_clash_with_nothing(joined, code):
    assert code in joined(page=f'import "./other";\n{code}\n', other="const open = true;\n")


@pytest.mark.parametrize(
    ("page", "reason"),
    [
        ('import { show as draw } from "./other";', "line 1 renames"),
        ('import {\n  hide,\n  show as draw,\n} from "./other";', "line 3 renames"),
        ("const a = 1;\nexport { a as b };", "line 2 renames"),
        ('import show from "./other";', "not of the form"),
        ('import draw, { show } from "./other";', "not of the form"),
        ('import * as other from "./other";', "not of the form"),
        ('import "./other" with { type: "json" };', "not of the form"),
        ('import { show } from "other";', "not relative"),
        ('import "./missing";', "there is no ./missing"),
        ("export default function draw() {}", "exports a default"),
        ('export { show } from "./other";', "another file's names"),
        ('export * from "./other";', "another file's names"),
        ('const later = () => import("./other");', r"import\(\)"),
        ("const here = import.meta.url;", "import.meta"),
        ("const answer = await ask();", "await outside a function"),
        ("for await (const each of all);", "await outside a function"),
        ("if (ready) { var show = 1; }", "uses var"),
        ("const = ;", "syntax error"),
    ],
)
def test_what_would_change_its_meaning_is_refused(joined, page, reason):
    with pytest.raises(ValueError, match=f"js/page cannot be joined: .*{reason}"):
        joined(page=page, other="export function show() {}\n")


def test_a_stylesheet_follows_what_it_imports(joined):
    assert joined(".css", page='@import "other.css";\nb{}\n', other="a{}\n").split() == ["a{}", "b{}"]


@pytest.mark.parametrize("line", ['@import url("other.css");', '@import "other.css" print;'])
def test_any_other_import_of_a_stylesheet_is_refused(joined, line):
    with pytest.raises(ValueError, match="cannot be joined"):
        joined(".css", page=line, other="a{}\n")
