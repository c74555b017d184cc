"""The application: every route behind the guards, and every failure as a refusal."""

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from stakeout.rules.kernel.faults import refusal_for_faults
from stakeout.rules.kernel.refusal import Refusal
from stakeout.table import CampaignFileError
from stakeout.web import api, assets, door, home, live, pages
from stakeout.web.catalogue import catalogue
from stakeout.web.guards import Guards
from stakeout.web.network import Network, NetworkError
from stakeout.web.pace import Pace
from stakeout.web.refusals import STATUS_OF_CODE, refused
from stakeout.web.shelf import Shelf
from stakeout.web.visit import any_seat, host

EXPECTED_FAILURES = (HTTPException, Refusal, RequestValidationError, CampaignFileError, NetworkError, ClientDisconnect)


async def _explain(request: Request, error: Exception) -> Response:
    code = None
    match error:
        case HTTPException(status_code=404, detail="Not Found"):
            status, message = 404, "There is nothing at this address."
        case HTTPException():
            status, message = error.status_code, error.detail
        case Refusal():
            status, message, code = STATUS_OF_CODE[error.code], error.message, error.code
        case RequestValidationError():
            status, message = 400, refusal_for_faults(error.errors()).message
        case _:
            status, message = 409, str(error)
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        return door.door_page(message, status)
    return refused(status, message, code)


async def _own_up(request: Request, error: Exception) -> Response:
    return refused(500, "Stakeout hit a fault. The server's terminal has the details.", "not_allowed")


def create_app(shelf: Shelf, network: Network) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.shelf, app.state.network, app.state.pace = shelf, network, Pace()
    for router in (api.router, assets.router, door.router, live.router):
        app.include_router(router)
    panels = catalogue().panels
    # The seat's pages come last, because any one word under its path may name a page.
    for router in (*(panel.routes for panel in panels if panel.routes), pages.router):
        app.include_router(router, prefix="/s/{key}", dependencies=[Depends(any_seat)])
    for router in (*(panel.home_routes for panel in panels if panel.home_routes), home.router):
        app.include_router(router, prefix="/home", dependencies=[Depends(host)])
    for failure in EXPECTED_FAILURES:
        app.add_exception_handler(failure, _explain)
    app.add_exception_handler(Exception, _own_up)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=5)
    app.add_middleware(Guards, network=network, uploads=catalogue().uploads)
    return app
