name: Hallucinations
