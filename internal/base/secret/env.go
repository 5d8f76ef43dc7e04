package secret

import "maps"

// RedactEnv returns a copy of the value of a field without the literal values in
// its env lists, where charts often put credentials.
func RedactEnv(field string, value any) any {
	switch value := value.(type) {
	case map[string]any:
		shown := maps.Clone(value)
		for key, item := range value {
			if shown[key] = RedactEnv(key, item); field == "env" && key == "value" {
				shown[key] = Redacted
			}
		}
		return shown
	case []any:
		shown := make([]any, len(value))
		for i, item := range value {
			shown[i] = RedactEnv(field, item)
		}
		return shown
	}
	return value
}
