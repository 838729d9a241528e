project:
  output-dir: _docs

website:
  title: "CoGRUODE"
  site-url: "/"
  description: "Learn from irregular, asynchronous multivariate time series with CoGRUODE"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
