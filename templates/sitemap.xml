<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
<url><loc>{{ site }}{{ url("home") }}</loc></url>
{% for paths in pages %}{% for path in paths.values() %}<url><loc>{{ site }}{{ path }}</loc>{% for code, other in paths.items() %}<xhtml:link rel="alternate" hreflang="{{ code }}" href="{{ site }}{{ other }}"/>{% endfor %}</url>
{% endfor %}{% endfor %}</urlset>
