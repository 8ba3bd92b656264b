"""What lets a browser install the pages as an app, and take pushes while they are closed."""

from flask import Blueprint, Response, jsonify

from service.api.context import potager
from service.web.assets import STATIC, asset

blueprint = Blueprint("web_app", __name__)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": asset(f"icons/{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    response = jsonify(
        name=potager().settings.site_name,
        start_url="/",
        display="standalone",
        theme_color="#2f6b45",
        background_color="#f5edda",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the root and under a name that never changes, or browsers would not update it."""
    script = (STATIC / "js" / "service-worker.js").read_bytes()
    return Response(script, mimetype="text/javascript", headers={"Cache-Control": "no-cache"})
