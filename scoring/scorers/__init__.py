"""The two questions that several scorers can raise: how many scopas, and one hand or two."""
