"""A script must do the same once it is shrunk. Node runs each sample both ways."""

import pytest

from marquoir.javascript.compact import compact
from marquoir.javascript.short_names import shorten_names
from tests.support.node import run_node

RUN_EACH = """
import { json } from "node:stream/consumers";
const results = (await json(process.stdin)).map((code) => {
  const shown = [];
  new Function("show", "a", "A", `"use strict";{${code}}`)((...values) => shown.push(values), "a", "A");
  return shown;
});
console.log(JSON.stringify(results));
"""
NAMES = [f"name{number}" for number in range(200)]
DECLARATIONS = "".join(f"const {name} = '{name}';" for name in NAMES)
SAMPLES = {
    "shorthands": "const { one, two = 2, in: [ten], ...rest } = { one: 1, in: [10], x: 3 }; "
    "show({ one, two, ten, rest }, rest.x);",
    "assigned patterns": "let one, two; ({ one, two = one } = { one: 1 }); show(one, two);",
    "hidden names": "const x = 1; { const x = 2; show(x); } show(x, ((x) => (y) => x + y)(3)(4));",
    "globals with short names": "const first = (second) => [second, a, A]; show(first(1));",
    "a name that is global elsewhere": "const f = (Math) => Math; show(f(1), Math.abs(-2));",
    "hoisting": "show(f(1)); function f(f) { return g(); function g() { return f; } }",
    "named values": "const n = 1; show((function n(k) { return k ? n(0) : 5; })(1), n);",
    "defaults": "const z = 1; function f(p = z) { const z = 2; return [p, z]; } show(f());",
    "classes": "const key = 'm'; class Box { static size = 1\n #held = 2; [key](key) { return key; }\n"
    "get held() { return this.#held; } } show(new Box().m(3), new Box().held, Box.size);",
    "loops": "const i = 9; out: for (let i = 0; ; i++) { for (const j of [i]) if (j) break out; show(i); }"
    "let k; for (k in { p: 1 }); for (k = 0; k < 2; k++); do k++; while (k < 4)\nshow(i, k);",
    "catch and switch": "const e = 1; try { throw 2; } catch (e) { show(e); }"
    "switch (e) { case 1: const f = 3; show(f); }",
    "nested templates": "const y = 'é'; show(`a ${y ? ` · ${y} , http://z` : ''}\\n b /* c */\n  d`);",
    "regular expressions": "const f = () => / a , b /; show(f().source, 4 / /2/.source, /a/ instanceof Map);",
    "signs": "let n = 1; show(n + +n, n - -n, n++ + ++n, 1 .toFixed(1), n < !--n, typeof n);",
    "commas": "show([1, ,].length, { one: 1, }, ',', ')',);",
    "no semicolons": "const f = () => {\n return\n 1\n}\nlet n = 1 // One.\nn\n++n\nshow(f(), n)",
    "unused names": "function f(p, q) { const r = 1; try { throw r; } catch (s) { const u = 2; show(u); } "
    "for (const v of [1]) { const w = 3; show(w); } } f();",
    "lone parameters": "const f = async (x) => x, g = ({ x }) => x, h = (x = 1) => x; "
    "function k() { return (y) => y; } show(typeof f, g({ x: 2 }), h(), k()(3));",
    "joined declarations": "const p = 1; /* c */ let q; const [r] = [p]; show(p, q, r); "
    "const s = 2; show(s);",
    "truth": "const f = () => { return true; }; show(f(), false, true.toString(), { true: 1 });",
    "an empty statement": "const f = (x) => { if (x); }; show(f(1));",
    "many names": f"{DECLARATIONS} show({NAMES[0]}); (() => {{ {DECLARATIONS} show({','.join(NAMES)}); }})()",
}


@pytest.mark.parametrize("script", SAMPLES.values(), ids=SAMPLES)
def test_a_shrunk_script_does_the_same(tmp_path, script):
    (tmp_path / "run.js").write_text(RUN_EACH)
    before, after = run_node(tmp_path / "run.js", [script, compact(shorten_names(script))])
    assert before
    assert after == before


def test_names_comments_and_spaces_go():
    script = "// Why.\nconst double = (number) => {\n  return { number, twice: number * 2, };\n};\n"
    assert compact(shorten_names(script)) == "let A=e=>{return{number:e,twice:e*2}};"
