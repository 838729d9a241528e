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
    code-overflow: wrap
    grid:
      body-width: 1000px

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
      - section: "The method"
        contents:
          - method.ipynb
          - section: "The model"
            contents:
              - equations/01_step.ipynb
              - equations/02_solvers.ipynb
              - models/03_marginal.ipynb
              - models/04_dependence.ipynb
              - models/05_fprep.ipynb
              - models/06_models.ipynb
              - models/07_oracle.ipynb
          - section: "Its losses"
            contents:
              - targets/10_base.ipynb
              - targets/11_classes.ipynb
              - targets/12_numbers.ipynb
              - targets/13_forecasts.ipynb
          - section: "Its training"
            contents:
              - training/14_augmentation.ipynb
              - training/15_tasks.ipynb
              - training/16_recipes.ipynb
              - training/17_trainer.ipynb
              - training/18_loop.ipynb
              - training/19_members.ipynb
      - section: "From method to tool"
        contents:
          - section: "A fitted model"
            contents:
              - fitted/20_ensemble.ipynb
              - fitted/21_stream.ipynb
              - fitted/22_saving.ipynb
          - section: "Estimators"
            contents:
              - estimators/23_settings.ipynb
              - estimators/24_base.ipynb
              - estimators/25_series.ipynb
              - estimators/26_events.ipynb
              - estimators/27_forecaster.ipynb
              - estimators/28_leaks.ipynb
              - estimators/29_loading.ipynb
          - section: "Scores and explanations"
            contents:
              - targets/30_metrics.ipynb
              - explaining/31_explain.ipynb
              - explaining/32_plots.ipynb
          - section: "Without gradients"
            contents:
              - models/33_running.ipynb
              - models/34_reservoir.ipynb
              - training/35_ridge.ipynb
              - training/36_blend.ipynb
              - training/37_closed_form.ipynb
      - section: "The machinery"
        contents:
          - section: "Data"
            contents:
              - data/40_frames.ipynb
              - data/41_clock.ipynb
              - data/42_roles.ipynb
              - data/43_matching.ipynb
              - data/44_observations.ipynb
              - data/45_panel.ipynb
              - data/46_panel_files.ipynb
              - data/47_scaling.ipynb
              - data/48_grid.ipynb
              - data/49_batches.ipynb
              - data/50_schedule.ipynb
          - section: "Whole batches at once"
            contents:
              - equations/51_primitives.ipynb
              - models/52_event_loop.ipynb
              - training/53_parts.ipynb
          - section: "Kernels"
            contents:
              - kernels/60_dispatch.ipynb
              - kernels/61_simd.ipynb
              - kernels/62_cpu_memory.ipynb
              - kernels/63_cpu_feedback.ipynb
              - kernels/64_cpu_scan.ipynb
              - kernels/65_cpu_sums.ipynb
              - kernels/66_cuda_sums.ipynb
              - kernels/67_cuda_scan.ipynb
              - studies/68_kernel_checks.ipynb
          - section: "Runtime"
            contents:
              - runtime/69_hashing.ipynb
              - runtime/70_jit.ipynb
              - runtime/71_devices.ipynb
              - runtime/72_graphs.ipynb
              - runtime/73_atomic.ipynb
          - section: "Files"
            contents:
              - files/74_text.ipynb
              - files/75_delimited.ipynb
              - files/76_workbooks.ipynb
              - files/77_sheets.ipynb
              - files/78_tables.ipynb
              - files/79_panels.ipynb
              - files/80_writing.ipynb
              - files/81_container.ipynb
              - files/82_downloads.ipynb
          - section: "The command line"
            contents:
              - cli/85_cli.ipynb
              - cli/86_given_files.ipynb
              - cli/87_commands.ipynb
              - cli/88_summary.ipynb
              - cli/89_main.ipynb
      - section: "Experiments"
        contents:
          - exp_physionet.ipynb
          - exp_lsst.ipynb
          - exp_activity.ipynb
          - exp_forecast.ipynb
          - exp_compare.ipynb
          - exp_suite.ipynb
          - studies/90_synthetic.ipynb
          - studies/91_datasets.ipynb
          - studies/92_protocols.ipynb
          - studies/93_trees.ipynb
          - studies/94_measuring.ipynb
          - studies/95_experiments.ipynb
          - studies/96_reports.ipynb
          - studies/97_speed_peers.ipynb
          - studies/98_benchmarks.ipynb
          - studies/99_suite.ipynb
      - results.ipynb
      - section: "Reference"
        contents:
          - reference.ipynb
          - departures.ipynb
          - section: "Tests"
            contents:
              - tests/closed_form.ipynb
              - tests/command_line.ipynb
              - tests/data.ipynb
              - tests/defaults.ipynb
              - tests/experiments.ipynb
              - tests/extension.ipynb
              - tests/files.ipynb
              - tests/fitting.ipynb
              - tests/formats.ipynb
              - tests/gpu_path.ipynb
              - tests/kernels.ipynb
              - tests/processes.ipynb
              - tests/promises.ipynb
