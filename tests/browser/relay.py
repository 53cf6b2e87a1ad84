"""A phone's Wi-Fi: a loopback relay that counts bytes, and can fail in the ways that Wi-Fi does."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread


@dataclass
class Link:
    phone: socket.socket
    server: socket.socket
    is_websocket: bool = False
    is_silent: bool = False
    downloaded: int = 0

    def close(self):
        for end in (self.phone, self.server):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Relay:
    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.links = []
        self.is_cut = False
        self.loses_answers = False
        self.blocks_websockets = False

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.cut()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    @property
    def downloaded(self):
        return sum(link.downloaded for link in self.links)

    @property
    def websockets(self):
        return [link for link in self.links if link.is_websocket]

    def cut(self):
        self.is_cut = True
        for link in self.links:
            link.close()

    def mend(self):
        self.is_cut = self.loses_answers = False

    def silence_websockets(self):
        """The open ones carry nothing more, and neither end is told."""
        for link in self.websockets:
            link.is_silent = True

    def _accept(self):
        with suppress(OSError):
            while True:
                link = Link(self._listener.accept()[0], socket.socket())
                self.links.append(link)
                if self.is_cut or link.server.connect_ex(("127.0.0.1", self._server_port)):
                    link.close()
                    continue
                for carry in (self._carry_up, self._carry_down):
                    Thread(target=carry, args=[link], daemon=True).start()

    def _carry_up(self, link):
        with suppress(OSError):
            while data := link.phone.recv(65536):
                link.is_websocket |= b"upgrade: websocket" in data.lower()
                if link.is_websocket and self.blocks_websockets:
                    break
                if not link.is_silent:
                    link.server.sendall(data)
        link.close()

    def _carry_down(self, link):
        with suppress(OSError):
            while data := link.server.recv(65536):
                if self.loses_answers:
                    self.cut()
                elif not link.is_silent:
                    link.downloaded += len(data)
                    link.phone.sendall(data)
        if not link.is_silent:
            link.close()
