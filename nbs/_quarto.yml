project:
  type: website
  output-dir: _docs

format:
  html:
    theme: default
    html-math-method: mathml
    css: styles.css
    include-after-body:
      text: |
        <script>
          // Chromium does not centre combining accents in MathML, so use their spacing forms.
          for (const mark of document.querySelectorAll("mover > mo:last-child"))
            mark.textContent = {"\u0303": "~", "\u0302": "\u02c6"}[mark.textContent] ?? mark.textContent;
        </script>
    toc: true
    code-overflow: scroll
    grid:
      body-width: 950px

website:
  title: CoGRUODE
  search: true
  page-navigation: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Start here
        href: index.ipynb
      - section: "Tutorials"
        contents:
          - tutorial.ipynb
          - recipes.ipynb
      - section: "The derivation"
        contents:
          - method.ipynb
          - section: "Data"
            contents:
              - 00_clock.ipynb
              - 01_tables.ipynb
              - 02_panel.ipynb
              - 03_scaling.ipynb
              - 04_grid.ipynb
              - 05_batches.ipynb
          - section: "Mathematics"
            contents:
              - 10_step.ipynb
              - 11_solvers.ipynb
              - 12_primitives.ipynb
              - 13_marginal.ipynb
              - 14_dependence.ipynb
              - 15_fprep.ipynb
              - 16_event_loop.ipynb
              - 17_models.ipynb
              - 18_oracle.ipynb
          - section: "Kernels"
            contents:
              - 20_simd.ipynb
              - 21_cpu_memory.ipynb
              - 22a_cpu_feedback.ipynb
              - 22b_cpu_scan.ipynb
              - 23_cpu_sums.ipynb
              - 24_cuda_sums.ipynb
              - 25_cuda_scan.ipynb
              - 26_kernel_checks.ipynb
          - section: "Learning"
            contents:
              - 30_tasks.ipynb
              - 31a_devices.ipynb
              - 31b_graphs.ipynb
              - 32a_parts.ipynb
              - 32b_training.ipynb
              - 33a_settings.ipynb
              - 33b_members.ipynb
              - 33c_estimator.ipynb
              - 34_series.ipynb
              - 35_event_classifier.ipynb
              - 36_forecaster.ipynb
          - section: "Using a model"
            contents:
              - 40_saving.ipynb
              - 41_streaming.ipynb
              - 42_explain.ipynb
              - 43_plots.ipynb
              - 44_cells.ipynb
              - 45a_sheets.ipynb
              - 45b_files.ipynb
              - 45c_writing.ipynb
              - 46_summary.ipynb
              - 47_metrics.ipynb
              - 48a_inputs.ipynb
              - 48b_commands.ipynb
              - 49_cli.ipynb
      - section: "Experiments"
        contents:
          - exp_physionet.ipynb
          - exp_lsst.ipynb
          - exp_activity.ipynb
          - exp_forecast.ipynb
          - exp_compare.ipynb
          - 50_synthetic.ipynb
          - 51_downloads.ipynb
          - 52_datasets.ipynb
          - 53_trees.ipynb
          - 54_measuring.ipynb
          - 55_experiments.ipynb
          - 56_reports.ipynb
          - 57_speed_peers.ipynb
          - 58_benchmarks.ipynb
      - results.ipynb
      - section: "Reference"
        contents:
          - reference.ipynb
          - departures.ipynb
          - section: "Tests"
            contents:
              - tests/command_line.ipynb
              - tests/data.ipynb
              - tests/experiments.ipynb
              - tests/fitting.ipynb
              - tests/kernels.ipynb
              - tests/processes.ipynb
              - tests/promises.ipynb
