"""Each *.test.js file here is one test to pytest, which runs it through `node --test`."""

import pytest

from tests.support.node import node


class NodeTests(pytest.Item):
    def runtest(self):
        node("--test", "--test-reporter=spec", self.path)

    def repr_failure(self, excinfo, style=None):
        return excinfo.exconly()

    def reportinfo(self):
        return self.path, 0, self.path.name


class NodeFile(pytest.File):
    def collect(self):
        yield NodeTests.from_parent(self, name="node")


def pytest_collect_file(file_path, parent):
    return NodeFile.from_parent(parent, path=file_path) if file_path.name.endswith(".test.js") else None
