missed = []


def report(measure, figure, bar, unit="", beside=""):
    """Print a figure beside its bar, which is the most that it may be."""
    holds = figure <= bar
    shown = f"{round(figure, 2):g}{unit} {beside}"
    print(f"  {measure:<46} {shown:<28} {'ok' if holds else 'MISSED'} (bar: {bar}{unit})", flush=True)
    if not holds:
        missed.append(measure)
