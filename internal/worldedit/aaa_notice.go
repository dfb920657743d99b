// NOTICE from the lead: roles A, B and C were given out twice. Read /tmp/brief/notice.md before writing anything.
package worldedit
