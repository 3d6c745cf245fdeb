missed = []


def report(measure, figure, bar="", holds=True):
    verdict = f"{'ok' if holds else 'MISSED'} ({bar})" if bar else ""
    print(f"  {measure:<44} {figure:<22} {verdict}", flush=True)
    if not holds:
        missed.append(measure)


def report_ratio(measure, seconds, baseline, most=None):
    ratio = seconds / baseline
    figure = f"{seconds * 1000:.2f} ms, {ratio:.2f}x"
    report(measure, figure, f"at most {most}x" if most else "", not most or ratio <= most)
