package cli

import (
	"github.com/spf13/cobra"

	"codexofconquest/internal/schema"
)

func schemaCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "schema", Short: "Print the JSON Schema of world files, for text editors", Args: cobra.NoArgs}
	output := cmd.Flags().StringP("output", "o", "", "write it to this `file`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *output != "" {
			return writeFile(*output, schema.JSON())
		}
		_, err := cmd.OutOrStdout().Write(schema.JSON())
		return err
	}
	return cmd
}
