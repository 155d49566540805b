"""WeasyPrint reads files only through our `Access`."""

from typing import Any

from weasyprint.urls import URLFetcher, URLFetcherResponse

from ...problems import Problems, RulepressError
from .. import fonts
from ..access import Access, media_type
from .style_places import Stylesheet, place_of_link


class Fetcher(URLFetcher):  # type: ignore[misc]
    """WeasyPrint swallows a fetcher's errors and prints on without the file, so they are collected here."""

    def __init__(self, access: Access, problems: Problems) -> None:
        super().__init__(allowed_protocols=("data",))
        self.access, self.problems = access, problems
        self.own_fonts: list[bytes] = []
        self.stylesheets: list[Stylesheet] = []

    def stylesheet(self, url: str) -> Stylesheet:
        path, content = self.access.fetch(url)
        return Stylesheet(content.decode("utf-8-sig", "replace").replace("\r\n", "\n"), url, path)

    def fetch(self, url: str, headers: Any = None) -> URLFetcherResponse:
        if url[:5].lower() == "data:":
            return super().fetch(url, headers)
        try:
            path, content = self.access.fetch(url)
        except RulepressError as error:
            self.problems.extend(error.at(place_of_link(self.stylesheets, url)))
            raise
        if path.suffix.lower() in fonts.SUFFIXES and not fonts.is_bundled(path):
            self.own_fonts.append(content)
        return URLFetcherResponse(url, content, {"Content-Type": media_type(path)})
