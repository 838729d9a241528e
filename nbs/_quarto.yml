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
              - rules/48_partners.ipynb
              - rules/49_rules.ipynb
              - models/50_value_head.ipynb
              - targets/51_values.ipynb
              - targets/52_cells.ipynb
              - targets/53_forecasts.ipynb
              - targets/54_imputations.ipynb
              - rules/55_quizzes.ipynb
              - estimators/56_values.ipynb
              - estimators/57_forecaster.ipynb
              - estimators/58_imputer.ipynb
              - validation/59_value_exams.ipynb
              - targets/60_plain_forecasts.ipynb
          - section: "Without gradients"
            contents:
              - models/61_reservoir.ipynb
              - training/62_ridge.ipynb
              - training/63_blend.ipynb
              - training/64_heads.ipynb
              - training/65_closed_form.ipynb
              - targets/66_nothing.ipynb
      - section: "The machinery"
        contents:
          - section: "Data"
            contents:
              - data/67_frames.ipynb
              - data/68_clock.ipynb
              - data/69_roles.ipynb
              - data/70_matching.ipynb
              - data/71_observations.ipynb
              - data/72_panel.ipynb
              - data/73_panel_files.ipynb
              - data/74_scaling.ipynb
              - data/75_grid.ipynb
              - data/76_batches.ipynb
              - data/77_schedule.ipynb
              - data/78_summary.ipynb
          - section: "Whole batches at once"
            contents:
              - equations/79_primitives.ipynb
              - models/80_event_loop.ipynb
              - training/81_parts.ipynb
          - section: "Kernels"
            contents:
              - kernels/82_dispatch.ipynb
              - kernels/83_simd.ipynb
              - kernels/84_cpu_memory.ipynb
              - kernels/85_cpu_feedback.ipynb
              - kernels/86_cpu_scan.ipynb
              - kernels/87_cpu_sums.ipynb
              - kernels/88_cpu_reservoir.ipynb
              - kernels/89_cuda_sums.ipynb
              - kernels/90_cuda_scan.ipynb
              - studies/91_kernel_checks.ipynb
          - section: "Runtime"
            contents:
              - runtime/92_hashing.ipynb
              - runtime/93_jit.ipynb
              - runtime/94_devices.ipynb
              - runtime/95_graphs.ipynb
              - runtime/96_atomic.ipynb
          - section: "Files"
            contents:
              - files/97_text.ipynb
              - files/98_delimited.ipynb
              - files/99_workbooks.ipynb
              - files/100_sheets.ipynb
              - files/101_tables.ipynb
              - files/102_panels.ipynb
              - files/103_writing.ipynb
              - files/104_container.ipynb
              - files/105_downloads.ipynb
          - section: "The command line"
            contents:
              - cli/106_cli.ipynb
              - cli/107_given_files.ipynb
              - cli/108_commands.ipynb
              - cli/109_main.ipynb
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
          - studies/110_synthetic.ipynb
          - studies/111_datasets.ipynb
          - studies/112_protocols.ipynb
          - studies/113_trees.ipynb
          - studies/114_minirocket.ipynb
          - studies/115_measuring.ipynb
          - studies/116_experiments.ipynb
          - studies/117_reports.ipynb
          - studies/118_speed_peers.ipynb
          - studies/119_benchmarks.ipynb
          - studies/120_suite.ipynb
          - studies/121_hourly.ipynb
          - studies/122_cohorts.ipynb
          - studies/123_gaps.ipynb
          - studies/124_saits.ipynb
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
