"""Usage: check-schema.py SCHEMA FILE...   Prints where each file departs from the schema, and then exits 1."""

import json
import sys
from pathlib import Path

import jsonschema

path = Path(sys.argv[1]).resolve()
schema = json.loads(path.read_text())
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema, resolver=jsonschema.RefResolver(path.as_uri(), schema))
faults = [f"{name}: {'/'.join(map(str, error.absolute_path))}: {error.message[:200]}"
          for name in sys.argv[2:] for error in validator.iter_errors(json.loads(Path(name).read_text()))]
sys.exit("\n".join(faults) or None)
