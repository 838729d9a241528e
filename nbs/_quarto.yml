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
          - alerts.ipynb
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
              - models/08_running.ipynb
              - models/09_pooling.ipynb
          - section: "Its losses"
            contents:
              - targets/10_base.ipynb
              - targets/11_classes.ipynb
              - targets/12_flags.ipynb
              - targets/13_numbers.ipynb
              - targets/14_intervals.ipynb
              - targets/15_estimates.ipynb
              - targets/16_forecasts.ipynb
              - targets/17_hazards.ipynb
          - section: "Its training"
            contents:
              - training/18_augmentation.ipynb
              - training/19_tasks.ipynb
              - training/20_recipes.ipynb
              - training/21_trainer.ipynb
              - training/22_loop.ipynb
              - training/23_members.ipynb
      - section: "From method to tool"
        contents:
          - section: "A fitted model"
            contents:
              - fitted/24_ensemble.ipynb
              - fitted/25_stream.ipynb
              - fitted/26_saving.ipynb
          - section: "Estimators"
            contents:
              - estimators/27_settings.ipynb
              - estimators/28_base.ipynb
              - estimators/29_series.ipynb
              - estimators/30_events.ipynb
              - estimators/31_forecaster.ipynb
              - estimators/32_survival.ipynb
              - estimators/33_leaks.ipynb
              - estimators/34_loading.ipynb
          - section: "Scores and explanations"
            contents:
              - targets/35_metrics.ipynb
              - targets/36_censoring.ipynb
              - explaining/37_explain.ipynb
              - explaining/38_plots.ipynb
              - validation/39_folds.ipynb
              - validation/40_exams.ipynb
              - validation/41_baselines.ipynb
              - validation/42_alerts.ipynb
              - validation/43_result.ipynb
          - section: "Without gradients"
            contents:
              - models/44_reservoir.ipynb
              - training/45_ridge.ipynb
              - training/46_blend.ipynb
              - training/47_heads.ipynb
              - training/48_closed_form.ipynb
              - targets/49_nothing.ipynb
      - section: "The machinery"
        contents:
          - section: "Data"
            contents:
              - data/50_frames.ipynb
              - data/51_clock.ipynb
              - data/52_roles.ipynb
              - data/53_matching.ipynb
              - data/54_observations.ipynb
              - data/55_panel.ipynb
              - data/56_panel_files.ipynb
              - data/57_scaling.ipynb
              - data/58_grid.ipynb
              - data/59_batches.ipynb
              - data/60_schedule.ipynb
              - data/61_summary.ipynb
          - section: "Whole batches at once"
            contents:
              - equations/62_primitives.ipynb
              - models/63_event_loop.ipynb
              - training/64_parts.ipynb
          - section: "Kernels"
            contents:
              - kernels/65_dispatch.ipynb
              - kernels/66_simd.ipynb
              - kernels/67_cpu_memory.ipynb
              - kernels/68_cpu_feedback.ipynb
              - kernels/69_cpu_scan.ipynb
              - kernels/70_cpu_sums.ipynb
              - kernels/71_cpu_reservoir.ipynb
              - kernels/72_cuda_sums.ipynb
              - kernels/73_cuda_scan.ipynb
              - studies/74_kernel_checks.ipynb
          - section: "Runtime"
            contents:
              - runtime/75_hashing.ipynb
              - runtime/76_jit.ipynb
              - runtime/77_devices.ipynb
              - runtime/78_graphs.ipynb
              - runtime/79_atomic.ipynb
          - section: "Files"
            contents:
              - files/80_text.ipynb
              - files/81_delimited.ipynb
              - files/82_workbooks.ipynb
              - files/83_sheets.ipynb
              - files/84_tables.ipynb
              - files/85_panels.ipynb
              - files/86_writing.ipynb
              - files/87_container.ipynb
              - files/88_downloads.ipynb
          - section: "The command line"
            contents:
              - cli/89_cli.ipynb
              - cli/90_given_files.ipynb
              - cli/91_commands.ipynb
              - cli/92_main.ipynb
      - section: "Experiments"
        contents:
          - exp_physionet.ipynb
          - exp_lsst.ipynb
          - exp_activity.ipynb
          - exp_forecast.ipynb
          - exp_compare.ipynb
          - exp_suite.ipynb
          - exp_survival.ipynb
          - studies/100_synthetic.ipynb
          - studies/101_datasets.ipynb
          - studies/102_protocols.ipynb
          - studies/103_trees.ipynb
          - studies/104_minirocket.ipynb
          - studies/105_measuring.ipynb
          - studies/106_experiments.ipynb
          - studies/107_reports.ipynb
          - studies/108_speed_peers.ipynb
          - studies/109_benchmarks.ipynb
          - studies/110_suite.ipynb
          - studies/111_hourly.ipynb
          - studies/112_cohorts.ipynb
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
              - tests/survival.ipynb
              - tests/validation.ipynb
