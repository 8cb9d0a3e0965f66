"""A table's WebSocket, slowed or cut on its way through the test."""

import json
import re


class Line:
    """While `holding` has "up" or "down", messages to or from the server wait."""

    def __init__(self, visitor):
        self.holding, self.sent = set(), []
        self._page, self._held, self._ends = visitor.page, [], ()
        self._page.route_web_socket(re.compile("tables"), self._connect)
        self._page.reload()

    def actions(self):
        """Each that the page has sent, however often."""
        return list({it["id"]: it for it in self.sent if "id" in it}.values())

    def release(self):
        held, self._held, self.holding = self._held, [], set()
        for end, message in held:
            end.send(message)

    def cut(self):
        """What was held is lost, and the page's next socket works."""
        self._held, self.holding = [], set()
        for end in self._ends:
            end.close()

    def _connect(self, socket):
        server = socket.connect_to_server()
        self._ends = socket, server
        socket.on_message(lambda message: self._pass("up", server, message))
        server.on_message(lambda message: self._pass("down", socket, message))

    def _pass(self, way, end, message):
        if way == "up":
            self.sent.append(json.loads(message))
        if way in self.holding:
            self._held.append((end, message))
        else:
            end.send(message)
