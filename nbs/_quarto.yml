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
              - targets/16_hazards.ipynb
          - section: "Its training"
            contents:
              - training/17_augmentation.ipynb
              - training/18_tasks.ipynb
              - training/19_recipes.ipynb
              - training/20_trainer.ipynb
              - training/21_loop.ipynb
              - training/22_members.ipynb
      - section: "From method to tool"
        contents:
          - section: "A fitted model"
            contents:
              - fitted/23_ensemble.ipynb
              - fitted/24_feed.ipynb
              - fitted/25_replay.ipynb
              - fitted/26_stream.ipynb
              - fitted/27_stream_files.ipynb
              - fitted/28_saving.ipynb
          - section: "Estimators"
            contents:
              - estimators/29_settings.ipynb
              - estimators/30_base.ipynb
              - estimators/31_series.ipynb
              - estimators/32_events.ipynb
              - estimators/33_survival.ipynb
              - estimators/34_leaks.ipynb
              - estimators/35_loading.ipynb
          - section: "Scores and explanations"
            contents:
              - targets/36_metrics.ipynb
              - targets/37_censoring.ipynb
              - explaining/38_explain.ipynb
              - explaining/39_plots.ipynb
              - validation/40_folds.ipynb
              - validation/41_exams.ipynb
              - validation/42_baselines.ipynb
              - validation/43_alerts.ipynb
              - validation/44_result.ipynb
          - section: "Forecasts and gaps"
            contents:
              - rules/45_habits.ipynb
              - rules/46_periods.ipynb
              - rules/47_cycles.ipynb
              - rules/48_rules.ipynb
              - models/49_value_head.ipynb
              - targets/50_values.ipynb
              - targets/51_cells.ipynb
              - targets/52_forecasts.ipynb
              - targets/53_imputations.ipynb
              - rules/54_quizzes.ipynb
              - estimators/55_values.ipynb
              - estimators/56_forecaster.ipynb
              - estimators/57_imputer.ipynb
              - validation/58_value_exams.ipynb
              - targets/59_plain_forecasts.ipynb
          - section: "Without gradients"
            contents:
              - models/60_reservoir.ipynb
              - training/61_ridge.ipynb
              - training/62_blend.ipynb
              - training/63_heads.ipynb
              - training/64_closed_form.ipynb
              - targets/65_nothing.ipynb
      - section: "The machinery"
        contents:
          - section: "Data"
            contents:
              - data/66_frames.ipynb
              - data/67_clock.ipynb
              - data/68_roles.ipynb
              - data/69_matching.ipynb
              - data/70_observations.ipynb
              - data/71_panel.ipynb
              - data/72_panel_files.ipynb
              - data/73_scaling.ipynb
              - data/74_grid.ipynb
              - data/75_batches.ipynb
              - data/76_schedule.ipynb
              - data/77_summary.ipynb
          - section: "Whole batches at once"
            contents:
              - equations/78_primitives.ipynb
              - models/79_event_loop.ipynb
              - training/80_parts.ipynb
          - section: "Kernels"
            contents:
              - kernels/81_dispatch.ipynb
              - kernels/82_simd.ipynb
              - kernels/83_cpu_memory.ipynb
              - kernels/84_cpu_feedback.ipynb
              - kernels/85_cpu_scan.ipynb
              - kernels/86_cpu_sums.ipynb
              - kernels/87_cpu_reservoir.ipynb
              - kernels/88_cuda_sums.ipynb
              - kernels/89_cuda_scan.ipynb
              - studies/90_kernel_checks.ipynb
          - section: "Runtime"
            contents:
              - runtime/91_hashing.ipynb
              - runtime/92_jit.ipynb
              - runtime/93_devices.ipynb
              - runtime/94_graphs.ipynb
              - runtime/95_atomic.ipynb
          - section: "Files"
            contents:
              - files/96_text.ipynb
              - files/97_delimited.ipynb
              - files/98_workbooks.ipynb
              - files/99_sheets.ipynb
              - files/100_tables.ipynb
              - files/101_panels.ipynb
              - files/102_writing.ipynb
              - files/103_container.ipynb
              - files/104_downloads.ipynb
          - section: "The command line"
            contents:
              - cli/105_cli.ipynb
              - cli/106_given_files.ipynb
              - cli/107_commands.ipynb
              - cli/108_main.ipynb
      - section: "Experiments"
        contents:
          - exp_physionet.ipynb
          - exp_lsst.ipynb
          - exp_activity.ipynb
          - exp_forecast.ipynb
          - exp_impute.ipynb
          - exp_compare.ipynb
          - exp_suite.ipynb
          - exp_survival.ipynb
          - studies/109_synthetic.ipynb
          - studies/110_datasets.ipynb
          - studies/111_protocols.ipynb
          - studies/112_trees.ipynb
          - studies/113_minirocket.ipynb
          - studies/114_measuring.ipynb
          - studies/115_experiments.ipynb
          - studies/116_reports.ipynb
          - studies/117_speed_peers.ipynb
          - studies/118_benchmarks.ipynb
          - studies/119_suite.ipynb
          - studies/120_hourly.ipynb
          - studies/121_cohorts.ipynb
          - studies/122_gaps.ipynb
          - studies/123_saits.ipynb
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
              - tests/streams.ipynb
              - tests/survival.ipynb
              - tests/validation.ipynb
              - tests/values.ipynb
